import type { Migration } from '../../../runtime/database.ts'
import { toFormat2 } from './format-2.ts'
import { toFormat3 } from './format-3.ts'

/** From format 3 on, a player has only the tables that they have used, so a migration must look before it changes one. */
export const PLAYER_MIGRATIONS: Migration[] = [toFormat2, toFormat3]
