import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import { isProblem, type Opponent, type Postcard, type RatedPlayer } from '../../client/index.ts'
import { setupOf } from '../boards/setup.ts'
import type { ScreenProps } from '../paths.ts'
import { PlayerRatings } from '../ratings/player-ratings.tsx'
import { useCreateAndOpen } from '../screens/create-match.ts'
import { Fan } from '../screens/fan.tsx'
import { Invitations } from '../settings/invitations.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { games, gamesError } from '../shell/games.ts'
import { useNewcomer } from '../shell/newcomer.tsx'
import { session, useFreshPlayer } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { WHAT_A_BLOCK_DOES } from './block-words.ts'
import { describeRecord } from './record.ts'
import { Report } from './report.tsx'

interface Acquaintance extends RatedPlayer {
  record: Opponent | undefined
  isBlocked: boolean
}

async function lookUp({ people }: Postcard, id: string): Promise<Acquaintance> {
  const [player, [record], blocks] = await Promise.all([
    people.get(id),
    people.opponents(id).all(),
    people.blocks().all(),
  ])
  return { ...player, record, isBlocked: blocks.some((block) => block.player === id) }
}

/** It would press the first game's button, before a game has been chosen. */
function ignoreEnterInFields(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault()
}

/** `other` is null for a newcomer, since looking a player up takes a token. */
function Challenge({ id, other }: ScreenProps & { other: Acquaintance | null }): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const createAndOpen = useCreateAndOpen()
  const offered = useStore(games)
  const error = useStore(gamesError)

  function submit(event: SubmitEvent): void {
    const game = offered.find(({ id }) => id === event.submitter?.dataset.game)
    if (!game) return
    const settings = { game: game.id, seats: game.minSeats, players: [id], options: setupOf(game.id).defaults }
    action.handle(async () => createAndOpen(await newcomer.client(), settings))(event)
  }

  return (
    <form class="felt stack welcome" onSubmit={submit} onKeyDown={ignoreEnterInFields}>
      <h2>Choose a game</h2>
      {newcomer.fields}
      <Fetching of={{ value: offered[0] ?? null, error }} what="the games" />
      <div class="game-tiles">
        {offered.map((game) => (
          <button key={game.id} type="submit" class="game-tile" data-game={game.id}>
            <Fan cards={setupOf(game.id).emblem} />
            <span>
              <strong>Play {game.name}</strong> <span class="muted">{setupOf(game.id).blurb}</span>
            </span>
          </button>
        ))}
      </div>
      <Failure of={action} />
      <p class="muted">It starts when they accept. Each turn may take 3 days.</p>
      {other && (
        <a class="button gold" href={`/new?with=${id}`}>
          More choices
        </a>
      )}
    </form>
  )
}

function Blocking({ other, onChange }: { other: Acquaintance; onChange(): Promise<void> }): JSX.Element {
  const { people } = useStore(session).client
  const action = useAction()
  const toggle = action.handle(async () => {
    await (other.isBlocked ? people.unblock(other.id) : people.block(other.id))
    await onChange()
  })
  return (
    <div class="row wordy">
      <p class="grow muted" role="status">
        {other.isBlocked && <strong>You have blocked them. </strong>}
        {WHAT_A_BLOCK_DOES}
      </p>
      <button type="button" onClick={toggle}>
        {other.isBlocked ? 'Unblock' : 'Block'}
      </button>
      <Report player={other.id} name={other.name} />
      <Failure of={action} />
    </div>
  )
}

/** A player's own page, from which others challenge them. */
export function PlayerScreen({ id }: ScreenProps): JSX.Element {
  const { token, client, player } = useStore(session)
  const found = useFetched(async () => (token ? lookUp(client, id) : null), [client])
  const other = found.value
  // A newcomer's form must outlast their signing up, to show what comes of it.
  const [isNewcomer] = useState(!token)
  useFreshPlayer()
  if (player?.id === id)
    return (
      <div class="page">
        <h1>Your page</h1>
        {player.bot && <p>Others see that this is a bot account.</p>}
        <Invitations client={client} player={player} />
        <Fetching of={found} what="your ratings" />
        {other && <PlayerRatings player={other} />}
      </div>
    )
  if (isProblem(found.error, 'not-found'))
    return (
      <div class="page">
        <h1>There is no such player</h1>
        <p>The link may be cut short, or they may have deleted their account.</p>
      </div>
    )
  const isOpen = other ? other.invitations === 'anyone' && !other.isBlocked : isNewcomer
  return (
    <div class="page">
      <h1>{other ? <bdi>{other.name}</bdi> : 'Send a challenge'}</h1>
      {token ? (
        <Fetching of={found} what="the player" />
      ) : (
        <p>
          Challenge the player who gave you this link. If you have played here before, <a href="/sign-in">sign in</a>{' '}
          first.
        </p>
      )}
      {other?.bot && <p>This is a bot account: a program plays its turns.</p>}
      {other && (
        <p>{other.record ? `Against them, you ${describeRecord(other.record)}.` : 'You have not played them yet.'}</p>
      )}
      {other?.invitations === 'nobody' && <p>They are not taking invitations.</p>}
      {isOpen && <Challenge id={id} other={other} />}
      {other && <PlayerRatings player={other} />}
      {other && <Blocking other={other} onChange={found.refresh} />}
    </div>
  )
}
