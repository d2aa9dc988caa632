import type { PlayingCard } from './playing-card.tsx'
import { boardOf } from './registry.ts'

export type OptionValue = string | number | boolean
export type OptionValues = Record<string, OptionValue>
export type Cards = Parameters<typeof PlayingCard>[0]['card'][]

export interface OptionWords {
  label: string
  note?: string
  /** The values to offer, each with its words. Without them, the option's schema decides. */
  choices?: [OptionValue, string][]
  /** Shown beside the game, not among the house rules. */
  prominent?: boolean
  /** Whether it does nothing beside these values of the others. The form then neither shows it nor sends it. */
  isIdle?(values: OptionValues): boolean
}

/** How a game is offered to someone who is about to start one. */
export interface Setup {
  blurb: string
  /** A few cards that show what the game is about. */
  emblem: Cards
  /** Where the table's defaults differ from the API's. */
  defaults: OptionValues
  options: Record<string, OptionWords>
}

export function setupOf(game: string): Setup {
  return boardOf(game)?.setup ?? { blurb: '', emblem: ['AS', 'AH'], defaults: {}, options: {} }
}
