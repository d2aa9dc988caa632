import type { KingsCornersMove, KingsCornersOptions, KingsCornersTable } from './kings-corners/schemas.ts'
import type { RoyalTowersMove, RoyalTowersOptions, RoyalTowersTable } from './royal-towers/schemas.ts'

/** What each game defines, by its id, for the typed client. */
export interface GameTypes {
  'kings-corners': { options: KingsCornersOptions; table: KingsCornersTable; move: KingsCornersMove }
  'royal-towers': { options: RoyalTowersOptions; table: RoyalTowersTable; move: RoyalTowersMove }
}
