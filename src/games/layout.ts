import { type Card, inPackOrder, isCard } from '../cards/card.ts'
import type { Game, Scene } from './game.ts'

/** The id of the viewer's hand, which Postcard adds below a game's own spots. */
export const HAND = 'hand'

/** All that a layout is made from. It has no hand, so a layout can hold only what everyone may see. */
export type PublicScene<Options = object, Table = object> = Omit<Scene<Options, Table>, 'hand' | 'privateView' | 'turn'>

/** A place for cards. It is listed even while it is empty, so that a move can lead to it. */
export interface GameSpot {
  id: string
  label: string
  /** Face up, bottom first. Default: none. */
  cards?: Card[]
  /** Default: 0. */
  faceDown?: number
  /** Whether each face-up card is shown, or only the top one. Default: each. */
  spread?: boolean
  /** A few words to go under it. */
  note?: string
}

/** A game's look, from which clients, pictures and mail all draw. */
export interface GameLayout {
  /** Rows from the top, each from the left, with null for a gap. Three across fit a phone. */
  grid: (GameSpot | null)[][]
  /** By seat, a few words to go beside its name. */
  seatNotes?: string[]
  /** Sentences to go under the table. */
  notes?: string[]
}

/** What one seat alone is shown, besides its hand. */
export interface PrivateLayout {
  spots?: GameSpot[]
  notes?: string[]
}

/** A move as a client offers it. `label` has up to 30 characters, and `from` and `to` are ids of spots. */
export interface MoveLook {
  label: string
  from?: string | null
  to?: string | null
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

const COLUMNS = 3

const holdsParts = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && (!Array.isArray(value) || value.some((part) => part instanceof Object))

/** A spot for each card or list of cards, however deep it lies, and a sentence for each other value. */
function partsOf(value: unknown, path: string[]): (GameSpot | string)[] {
  const label = capitalised(
    path
      .slice(1)
      .join(' ')
      .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  )
  const items: unknown[] = Array.isArray(value) ? value : [value]
  if (items.every(isCard)) return [{ id: path.join('.'), label, cards: items }]
  if (!holdsParts(value)) return [`${label}: ${items.map((item) => item ?? 'none').join(', ')}.`]
  return Object.entries(value).flatMap(([name, part], index) =>
    partsOf(part, [...path, Array.isArray(value) ? String(index + 1) : name]),
  )
}

function spotsAndNotes(value: object, name: string): Required<PrivateLayout> {
  const parts = partsOf(value, [name])
  return {
    spots: parts.filter((part) => typeof part !== 'string'),
    notes: parts.filter((part) => typeof part === 'string'),
  }
}

const layOutAnyPrivateView = (privateView: object): PrivateLayout => spotsAndNotes(privateView, 'private')

function layOutAnyTable({ table }: PublicScene): GameLayout {
  const { spots, notes } = spotsAndNotes(table, 'table')
  return {
    grid: Array.from({ length: Math.ceil(spots.length / COLUMNS) }, (_, row) =>
      spots.slice(row * COLUMNS, (row + 1) * COLUMNS),
    ),
    seatNotes: [],
    notes,
  }
}

/** The look of a game that has none of its own. */
export const PLAIN_LOOK = { layout: layOutAnyTable, privateLayout: layOutAnyPrivateView, sortHand: inPackOrder }

/** All that one viewer is shown of the cards. */
export interface ViewersLayout extends Required<GameLayout> {
  /** In the order in which it is shown. */
  hand: Card[] | null
}

/** A game's layout, with the row and the notes of the viewer's private view after it. */
export function layoutFor(
  game: Pick<Game, 'layout' | 'privateLayout' | 'sortHand'>,
  { options, table, names, seat, hand, privateView }: Omit<Scene, 'turn'>,
): ViewersLayout {
  const scene = { options, table, names, seat }
  const { grid, seatNotes = [], notes = [] } = game.layout(scene)
  const own = privateView && hand ? game.privateLayout(privateView, { ...scene, hand }) : {}
  return {
    grid: own.spots?.length ? [...grid, own.spots] : grid,
    seatNotes,
    notes: [...notes, ...(own.notes ?? [])],
    hand: hand && game.sortHand([...hand], scene),
  }
}
