import { games } from '../shell/games.ts'
import { plural } from '../shell/words.ts'
import type { PlayingCard } from './playing-card.tsx'
import { boardOf } from './registry.ts'

export type OptionValues = Record<string, unknown>
export type Cards = Parameters<typeof PlayingCard>[0]['card'][]

export interface OptionWords {
  label: string
  note?: string
  /** The values to offer, each with its words. Without them, the option's schema decides. */
  choices?: [unknown, string][]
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

/** For a game with no board. Its id chooses its cards, so that two games seldom look alike. */
function plainSetup(id: string): Setup {
  const { minSeats, maxSeats, shortOptions } = games.get().find((game) => game.id === id) ?? {}
  const sum = [...id].reduce((total, letter) => total + letter.charCodeAt(0), 0)
  return {
    blurb: maxSeats ? `For ${minSeats === maxSeats ? '' : `${minSeats} to `}${plural(maxSeats, 'player')}.` : '',
    emblem: [...'HSD'].map((suit, place) => `${'A23456789JQK'[(sum + place) % 12]}${suit}`),
    defaults: { ...shortOptions },
    options: {},
  }
}

export function setupOf(game: string): Setup {
  return boardOf(game)?.setup ?? plainSetup(game)
}
