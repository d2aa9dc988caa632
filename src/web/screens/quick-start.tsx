import type { JSX } from 'preact'
import { setupOf } from '../boards/setup.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { games } from '../shell/games.ts'
import { useNewcomer } from '../shell/newcomer.tsx'
import { navigate } from '../shell/router.ts'
import { useStore } from '../shell/store.ts'
import { Fan } from './fan.tsx'

export function QuickStart({ welcoming }: { welcoming: boolean }): JSX.Element {
  const newcomer = useNewcomer('Guest')
  const action = useAction()

  async function playBot(game: string, seats: number): Promise<void> {
    const { matches } = await newcomer.client()
    const { id } = await matches.createAny({
      game,
      seats,
      bots: Array.from({ length: seats - 1 }, () => 'standard'),
      options: setupOf(game).defaults,
      clock: { turnSeconds: null },
    })
    navigate(`/m/${id}`)
  }

  return (
    <section class="felt stack welcome" aria-busy={action.busy}>
      {welcoming ? (
        <header>
          <Fan cards={['10C', 'JD', 'QS', 'KH', 'AS']} />
          <h1>Card games, by post</h1>
          <p>Take your turn when you have a minute. Your friends take theirs when they do.</p>
        </header>
      ) : (
        <h2>Deal a new game</h2>
      )}
      {newcomer.fields}
      <div class="game-tiles">
        {useStore(games).map(({ id, name, minSeats }) => (
          <button key={id} type="button" class="game-tile" onClick={action.handle(() => playBot(id, minSeats))}>
            <Fan cards={setupOf(id).emblem} />
            <span>
              <strong>Play {name}</strong> <em>against a bot</em> <span class="muted">{setupOf(id).blurb}</span>
            </span>
          </button>
        ))}
      </div>
      <Failure of={action} />
      <a class="button" href="/new">
        Invite a friend
      </a>
    </section>
  )
}
