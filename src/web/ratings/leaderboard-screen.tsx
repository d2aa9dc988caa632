import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { GameInfo } from '../../client/index.ts'
import type { ScreenProps } from '../paths.ts'
import { Check } from '../screens/fields.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { games, gamesError } from '../shell/games.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'

const AT_A_TIME = 50

function Leaders({ game, ofBots }: { game: GameInfo; ofBots: boolean }): JSX.Element {
  const { client, player: viewer } = useStore(session)
  const [count, setCount] = useState(AT_A_TIME)
  const list = client.ratings.leaderboard(game.id, ofBots ? { bots: 'only' } : {})
  const fetched = useFetched(() => firstItems(list, count), [client, count])
  const page = fetched.value
  return (
    <>
      <Fetching of={fetched} what="the leaderboard" />
      {page?.items.length === 0 && <p>Nobody has a place here yet.</p>}
      {page?.items[0] && (
        <table class="ranking" aria-label={`${game.name} leaderboard`}>
          <thead>
            <tr>
              <th>Rank</th>
              <th class="who">Player</th>
              <th>Rating</th>
              <th>Played</th>
            </tr>
          </thead>
          <tbody>
            {page.items.map(({ rank, player, name, rating, played }) => (
              <tr key={player} aria-current={player === viewer?.id}>
                <td>{rank}</td>
                <td class="who">
                  <PlayerName player={player} name={name} /> {player === viewer?.id && <i>you</i>}
                </td>
                <td>
                  <b>{rating}</b>
                </td>
                <td>{played}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {page?.next && (
        <button type="button" class="more" onClick={() => setCount(page.items.length + AT_A_TIME)}>
          Show more players
        </button>
      )}
    </>
  )
}

/** Without a game in the address, it shows the first. */
export function LeaderboardScreen({ id }: ScreenProps): JSX.Element {
  const { token, player } = useStore(session)
  const offered = useStore(games)
  const error = useStore(gamesError)
  const [ofBots, setOfBots] = useState(false)
  const game = offered.find((each) => !id || each.id === id)
  return (
    <div class="page">
      <h1>Leaderboards</h1>
      <Fetching of={{ value: offered[0] ?? null, error }} what="the games" />
      <nav class="row filled" aria-label="Games">
        {offered.map((each) => (
          <a
            key={each.id}
            class={each === game ? 'button primary' : 'button'}
            aria-current={each === game && 'page'}
            href={`/leaderboard/${each.id}`}
          >
            {each.name}
          </a>
        ))}
      </nav>
      {offered[0] && !game && <p>This server has no such game.</p>}
      {!token && (
        <p>
          Only players see the leaderboards. <a href="/sign-in">Sign in</a>, or <a href="/">play a first game</a>.
        </p>
      )}
      {token && game && (
        <section class="panel stack" aria-label={game.name}>
          <Check label="Bot accounts, in place of people" checked={ofBots} onChange={setOfBots} />
          <Leaders key={ofBots} game={game} ofBots={ofBots} />
          <p class="muted">
            A place takes ten rated matches, one of them in the last 90 days. Repeats against one opponent count for
            less. {player && <a href={`/p/${player.id}`}>Your own ratings</a>}
          </p>
        </section>
      )}
    </div>
  )
}
