// The server's games, as code for the browser. This is built alone, as /rules.js, and is the only file of the web table
// that depends on which games are served. Other files take its types from here, and its code from load.ts.
import './zod-without-eval.ts'
import { Catalogue } from '../../games/catalogue.ts'
import { SERVED } from '../../games/served.ts'

export { preview } from '../../engine/preview.ts'
export { openRecord, RecordError, type Replay } from '../../replay/index.ts'
export { type Look, type LookSpot, lookOf } from './look.ts'

export const GAMES = new Catalogue(SERVED)
