import { kingsCorners } from './kings-corners/game.ts'
import { royalTowers } from './royal-towers/game.ts'

export { kingsCorners, royalTowers }

/** Every version of every game. A released version stays here, as its matches and records need it. */
export const SERVED = [kingsCorners, royalTowers] as const
