import type { Player, Postcard } from '../../client/index.ts'

/** What each section of Settings is given. */
export interface SectionProps {
  client: Postcard
  player: Player
}
