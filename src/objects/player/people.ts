import type { Database } from '../../runtime/database.ts'
import type { InboxEntry } from '../updates.ts'
import { BLOCKS_TABLE, Blocks } from './blocks.ts'
import { INVITATION_TABLES, Invitations } from './invitations.ts'
import { OPPONENTS_TABLE, Opponents } from './opponents.ts'

export const PEOPLE_TABLES = [BLOCKS_TABLE, INVITATION_TABLES, OPPONENTS_TABLE].join('\n')

/** What a player's object knows of other players. */
export class People {
  readonly blocks: Blocks
  readonly invitations: Invitations
  readonly opponents: Opponents

  constructor(database: Database) {
    this.blocks = new Blocks(database)
    this.invitations = new Invitations(database, this.blocks)
    this.opponents = new Opponents(database)
  }

  /** Follows a match in the inbox from `before` to `now`. */
  note(match: string, before: InboxEntry | null, now: InboxEntry | null): void {
    this.invitations.note(match, before, now)
    if (now) this.opponents.note(before, now)
  }
}
