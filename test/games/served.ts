// Takes the place of src/games/served.ts in the unit tests, so that all they ask of every game is asked of Tricks too.
import { SERVED as REAL } from '../../src/games/served.ts'
import { tricks, tricks2 } from './tricks.ts'

export const SERVED = [...REAL, tricks, tricks2]
