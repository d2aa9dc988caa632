import { jumble } from './jumble.ts'
import { melds } from './melds.ts'
import { tricks } from './tricks.ts'

/** For `postcard serve --games`: a server on which no game has a board of its own. */
export default [melds, tricks, jumble]
