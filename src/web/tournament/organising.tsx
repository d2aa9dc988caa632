import type { JSX } from 'preact'
import type { Standing } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { Fold } from '../shell/fold.tsx'
import { notify, notifyFailure } from '../shell/notices.tsx'
import { PlayerName } from '../shell/player-name.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { isolate } from '../shell/words.ts'
import type { TournamentProps } from './use-tournament.ts'

export function StartOrCancel({ tournament: { id, players }, refresh }: TournamentProps): JSX.Element {
  const { tournaments } = useStore(session).client
  const action = useAction()
  const ask = (question: string, send: () => Promise<unknown>): (() => void) =>
    action.handle(async () => confirm(question) && send().then(refresh))
  return (
    <>
      {players < 2 ? (
        <p class="muted">You can start it once two have joined.</p>
      ) : (
        <button
          type="button"
          class="primary"
          onClick={ask('Start now? Nobody can join after that.', () => tournaments.start(id))}
        >
          Start the tournament
        </button>
      )}
      <button
        type="button"
        class="danger"
        onClick={ask('Cancel this tournament for everyone?', () => tournaments.cancel(id))}
      >
        Cancel the tournament
      </button>
      <Failure of={action} />
    </>
  )
}

export function Withdrawing({ tournament: { id, status, standings }, refresh }: TournamentProps): JSX.Element | null {
  const { client, player: organiser } = useStore(session)
  const action = useAction()
  const others = standings.filter(({ player, withdrawn }) => !withdrawn && player !== organiser?.id)
  const effect =
    status === 'waiting'
      ? 'They cannot join again, and the links that you have sent stop working.'
      : 'Their running matches are resigned, and their results stay.'
  const withdraw = ({ player, name }: Standing): (() => void) =>
    action.handle(async () => {
      if (!confirm(`Withdraw ${isolate(name)}? ${effect}`)) return
      // The list may be long, and a failure under it out of sight.
      await client.tournaments
        .withdraw(id, player)
        .then(refresh)
        .then(() => notify(`${isolate(name)} is withdrawn.`), notifyFailure)
    })
  if (others.length === 0) return null
  return (
    <Fold title="Withdraw a player">
      <p class="muted">{effect}</p>
      <ul class="plain-list ledger">
        {others.map((standing) => (
          <li key={standing.player} class="row">
            <span class="grow">
              <PlayerName {...standing} />
            </span>
            <button type="button" aria-label={`Withdraw ${standing.name}`} onClick={withdraw(standing)}>
              Withdraw
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  )
}
