import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import type { Match, Seat } from '../../client/index.ts'
import { shownNames } from '../boards/names.ts'
import { describeChange } from '../ratings/words.ts'
import { Cancellation } from '../screens/letter.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { downloadJson } from '../shell/download.ts'
import { Fold } from '../shell/fold.tsx'
import { PlayerName } from '../shell/player-name.tsx'
import { describeResult } from '../shell/words.ts'
import { TournamentLink } from '../tournament/tournament-link.tsx'
import { Counting } from './counting.tsx'
import { describeScore, EveryDeal } from './deal-end.tsx'
import type { MatchProps } from './live-match.ts'
import { dealEnds } from './news.tsx'
import { NextMatch } from './next-match.tsx'
import { Rematch } from './rematch.tsx'
import { Named, slotsOf } from './sentence.tsx'

function Standings({ match, ranks }: { match: Match; ranks: number[] }): JSX.Element {
  const { seats, scores, you, ratingChanges } = match
  const names = shownNames(seats)
  const rankOf = ({ seat }: Seat): number => ranks[seat] ?? 0
  return (
    <ol class="plain-list standings" aria-label="Standings">
      {seats
        .toSorted((a, b) => rankOf(a) - rankOf(b))
        .map(({ seat, player, out }) => (
          <li key={seat} aria-current={seat === you?.seat}>
            <b>{ranks[seat]}.</b>{' '}
            <span class="grow">
              <PlayerName player={player} name={names[seat] ?? ''} /> {seat === you?.seat && <i>you</i>}{' '}
              {out && <span class="muted">{out === 'resigned' ? 'resigned' : 'out on time'}</span>}
              {ratingChanges?.[seat] && (
                <span class="muted new-rating"> Rating {describeChange(ratingChanges[seat])}</span>
              )}
            </span>{' '}
            {scores && <b>{describeScore(match, scores[seat] ?? 0)}</b>}
          </li>
        ))}
    </ol>
  )
}

export function Outcome(props: MatchProps): JSX.Element {
  const { live, match, events } = props
  const panel = useRef<HTMLElement>(null)
  const action = useAction()
  const { matches } = live.client
  const { result } = match

  // The match may have ended far down the page, by the Resign button. Someone who is typing is left in peace.
  useEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement)) panel.current?.scrollIntoView({ block: 'nearest' })
  }, [])

  const download = action.handle(async () => {
    const record = await matches.record(match.id, { invite: live.invite })
    downloadJson(`${match.game}-${match.id.slice(2, 10)}.json`, record)
  })

  return (
    <section ref={panel} class="panel stack outcome" aria-label="The result">
      <h2 aria-live="polite">
        {result ? (
          <Named match={match} text={describeResult(result, slotsOf(match))} />
        ) : (
          <Cancellation match={match} />
        )}
      </h2>
      {result && <Standings match={match} ranks={result.ranks} />}
      {result && match.rated && !match.ratingChanges && <Counting live={live} />}
      {match.tournament && match.you && (
        <p>
          <TournamentLink {...match.tournament} />
        </p>
      )}
      {dealEnds(match, events).length > 0 && (
        <Fold title="Deal by deal" kind="minor">
          <EveryDeal {...props} />
        </Fold>
      )}
      {match.you && <Rematch live={live} match={match} />}
      <div class="row filled">
        {result && (
          <a class="button" href={`/m/${match.id}/replay${location.hash}`}>
            Replay
          </a>
        )}
        <button type="button" onClick={download}>
          Download the record
        </button>
        <NextMatch after={match.id} kind="" />
      </div>
      <Failure of={action} />
    </section>
  )
}
