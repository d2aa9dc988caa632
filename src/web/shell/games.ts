import { type GameInfo, Postcard } from '../../client/index.ts'
import { keepTrying } from './keep-trying.ts'
import { createStore } from './store.ts'

/** Empty until the list has come. */
export const games = createStore<GameInfo[]>([])

/** Why the list has not come. */
export const gamesError = createStore<unknown>(null)

const server = new Postcard({ url: location.origin, retries: 1 })

keepTrying(() => server.games().all(), { onFailure: gamesError.set }).then((list) => {
  games.set(list)
  gamesError.set(null)
}, gamesError.set)
