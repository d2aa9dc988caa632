import type { JSX } from 'preact'
import type { Action } from '../shell/action.tsx'
import { games } from '../shell/games.ts'
import { useKeyed } from '../shell/keyed.ts'
import type { Newcomer } from '../shell/newcomer.tsx'
import { useOnward } from '../shell/onward.ts'
import { useStore } from '../shell/store.ts'

/** It shares its form's action, so that two quick taps cannot sign a newcomer up twice. */
export function FindOpponent({ newcomer, action }: { newcomer: Newcomer; action: Action }): JSX.Element | null {
  const goOn = useOnward()
  const keyed = useKeyed()
  const offered = useStore(games).filter(({ minSeats }) => minSeats <= 2)
  const find = (game: string): (() => void) =>
    action.handle(async () => {
      const { matches } = await newcomer.client()
      goOn(`/m/${(await keyed(game, (sending) => matches.find(game, sending))).id}`)
    })
  if (offered.length === 0) return null
  return (
    <section class="stack finding" aria-label="Find me an opponent">
      <h2>Find me an opponent</h2>
      <div class="row filled">
        {offered.map(({ id, name }) => (
          <button key={id} type="button" aria-label={`Find me an opponent at ${name}`} onClick={find(id)}>
            {name}
          </button>
        ))}
      </div>
      <p>
        A short, rated match with the nearest-rated player who is looking. <a href="/leaderboard">Leaderboards</a>
      </p>
    </section>
  )
}
