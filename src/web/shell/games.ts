import type { GameInfo } from '../../client/index.ts'
import { Postcard } from '../../client/index.ts'
import { notifyFailure } from './notices.tsx'
import { createStore } from './store.ts'

/** Empty until the list has come. */
export const games = createStore<GameInfo[]>([])

new Postcard({ url: location.origin }).games().all().then(games.set, notifyFailure)
