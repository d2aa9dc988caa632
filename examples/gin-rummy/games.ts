import { ginRummy } from './src/game.ts'

/** The games that the server offers. */
export default [ginRummy]
