import type { JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { namesOf } from '../shell/words.ts'

interface SeatsProps {
  match: Match
  hands: number[]
  scores?: string[]
  dealer?: number
}

export function Seats({ match, hands, scores, dealer }: SeatsProps): JSX.Element {
  const names = namesOf(match.seats)
  return (
    <ul class={`plain-list places of-${match.seats.length}`} aria-label="Players">
      {match.seats.map(({ seat, bot, out, awayUntil }) => {
        const isToMove = match.turn?.seat === seat
        const isAway = awayUntil !== null && Date.parse(awayUntil) > Date.now()
        // Bots of one level differ only at the end of their names, which is where a name is clipped.
        const isTwin = bot !== null && match.seats.some((other) => other.bot === bot && other.seat !== seat)
        const note = out ? 'out' : isAway ? 'away' : seat === match.you?.seat ? 'you' : bot && !isTwin && 'bot'
        return (
          <li key={seat} class={out ? 'place out' : 'place'} aria-current={isToMove}>
            <span>
              <b title={names[seat]}>{isTwin ? `Bot ${seat}` : names[seat]}</b>
              {note && <i>{note}</i>}
              {isToMove && <span class="unseen">to move</span>}
            </span>
            <span>
              <span class="card-count">
                {hands[seat]}
                <span class="unseen"> in hand</span>
              </span>
              {scores && <span class="place-score">{scores[seat]}</span>}
              {seat === dealer && (
                <span class="dealer" role="img" aria-label="Dealer" title="Dealer">
                  D
                </span>
              )}
            </span>
          </li>
        )
      })}
    </ul>
  )
}
