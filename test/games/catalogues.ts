import { Catalogue } from '../../src/games/catalogue.ts'
import { SERVED } from '../../src/games/served.ts'
import { melds } from './melds.ts'
import { tricks, tricks2 } from './tricks.ts'

/** What the Worker is given. */
export const GAMES = new Catalogue(SERVED)

/** For the unit tests, so that all they ask of every game is asked of Tricks and Melds too. */
export const WITH_TRICKS = new Catalogue([...SERVED, tricks, tricks2, melds])
