import { type GameInfo, Postcard } from '../../client/index.ts'
import { keepTrying } from './keep-trying.ts'
import { readSaved, save } from './saved.ts'
import { createStore } from './store.ts'

// The page names the server's list of games, so the copy on the device serves until that changes.
const tag = document.querySelector<HTMLMetaElement>('meta[name="games"]')?.content

function savedGames(): GameInfo[] {
  try {
    const saved: { tag: string; list: GameInfo[] } = JSON.parse(readSaved('games') ?? '')
    return saved.tag === tag ? saved.list : []
  } catch {
    return []
  }
}

/** Empty until the list has come. */
export const games = createStore(savedGames())

/** Why the list has not come. */
export const gamesError = createStore<unknown>(null)

const server = new Postcard({ url: location.origin, retries: 1 })

if (games.get().length === 0) {
  keepTrying(() => server.games().all(), { onFailure: gamesError.set }).then((list) => {
    save('games', JSON.stringify({ tag, list }))
    games.set(list)
    gamesError.set(null)
  }, gamesError.set)
}
