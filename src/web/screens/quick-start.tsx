import type { JSX } from 'preact'
import { setupOf } from '../boards/setup.ts'
import { FindOpponent } from '../ratings/find-opponent.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching } from '../shell/fetched.tsx'
import { games, gamesError } from '../shell/games.ts'
import { useNewcomer } from '../shell/newcomer.tsx'
import { navigate } from '../shell/router.ts'
import { useStore } from '../shell/store.ts'
import { useCreateAndOpen } from './create-match.ts'
import { Fan } from './fan.tsx'

export function QuickStart({ welcoming }: { welcoming: boolean }): JSX.Element {
  const newcomer = useNewcomer('Guest')
  const action = useAction()
  const createAndOpen = useCreateAndOpen()
  const offered = useStore(games)
  const error = useStore(gamesError)

  async function playBot(game: string, seats: number): Promise<void> {
    await createAndOpen(await newcomer.client(), {
      game,
      seats,
      bots: Array.from({ length: seats - 1 }, () => 'standard'),
      options: setupOf(game).defaults,
      clock: { turnSeconds: null },
    })
  }

  function invite(event: Event): void {
    event.preventDefault()
    navigate('/new')
  }

  return (
    <form class="felt stack welcome" onSubmit={invite}>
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
      <Fetching of={{ value: offered[0] ?? null, error }} what="the games" />
      <div class="game-tiles">
        {offered.map(({ id, name, minSeats }) => (
          <button key={id} type="button" class="game-tile" onClick={action.handle(() => playBot(id, minSeats))}>
            <Fan cards={setupOf(id).emblem} />
            <span>
              <strong>Play {name}</strong> <em>against a bot</em> <span class="muted">{setupOf(id).blurb}</span>
            </span>
          </button>
        ))}
      </div>
      <button type="submit" class="gold">
        Invite a friend
      </button>
      <Failure of={action} />
      <FindOpponent newcomer={newcomer} action={action} />
    </form>
  )
}
