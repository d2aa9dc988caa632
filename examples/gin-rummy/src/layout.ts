// The game's look. The web table, pictures, mail and the terminal all draw from this.
import {
  type Card,
  type GameLayout,
  type GameSpot,
  HAND,
  type MoveLook,
  ofSeat,
  type PrivateLayout,
  type PublicScene,
  plural,
} from 'postcard/game'
import { bestSplit, countOf } from './melds.ts'
import { DEAD_STOCK } from './play.ts'
import { deadwoodWithout } from './rules.ts'
import type { Move, Options, PrivateView, Showdown, ShownHand, Table, View } from './schemas.ts'
import { opponentOf } from './state.ts'
import { describeWin, meldsInWords } from './words.ts'

type Scene = PublicScene<Options, Table>

function rowsInPlay({ options, table, names, seat: viewer }: Scene): GameLayout['grid'] {
  const otherHands = table.hands.flatMap(({ size, known }, seat): GameSpot[] =>
    seat === viewer
      ? []
      : [{ id: `hand-${seat}`, label: ofSeat(names, seat), cards: known, faceDown: size - known.length }],
  )
  const piles: GameSpot[] = [
    { id: 'stock', label: 'Stock', faceDown: table.stock, note: `${table.stock - DEAD_STOCK} to draw` },
    { id: 'discards', label: table.phase === 'upcard' ? 'Upcard' : 'Discards', cards: table.discards, spread: false },
    { id: 'knock', label: 'Knock', note: options.knockLimit > 0 ? `${options.knockLimit} or less` : 'gin only' },
  ]
  return [otherHands, piles]
}

function spotsOfHand({ melds, deadwood }: ShownHand, id: string, label: string): { melds: GameSpot[]; rest: GameSpot } {
  return {
    melds: melds.map((cards, index) => ({ id: `${id}-meld-${index}`, label, cards })),
    rest: { id: `${id}-deadwood`, label, cards: deadwood, note: `deadwood ${countOf(deadwood)}` },
  }
}

/** The knocker's melds are at the top and the defender's at the bottom, with what is left of both between them. */
function rowsOfShowdown({ knocker, knock, defence }: Showdown, names: string[]): GameLayout['grid'] {
  const top = spotsOfHand(knock, 'knock', ofSeat(names, knocker))
  const bottom = spotsOfHand(defence, 'defence', ofSeat(names, opponentOf(knocker)))
  const laidOff = { id: 'laid-off', label: 'Laid off', cards: defence.laidOff }
  return [top.melds, [top.rest, laidOff, bottom.rest], bottom.melds].filter((row) => row.length > 0)
}

function notesOf({ options, table, names }: Scene): string[] {
  if (table.showdown) return [`${names[table.showdown.winner]} ${describeWin(table.showdown.win)}.`]
  if (table.phase === 'over') return ['Nobody knocked, so this deal is dead.']
  const buried = table.discards.slice(0, -1)
  return [
    options.maxDeals === 1 ? 'The match is one deal.' : `Deal ${table.deal}. The first to ${options.target} wins.`,
    ...(buried.length > 0 ? [`Earlier discards: ${buried.join(' ')}.`] : []),
  ]
}

export function layout(scene: Scene): GameLayout {
  const { table, names } = scene
  return {
    grid: table.showdown ? rowsOfShowdown(table.showdown, names) : rowsInPlay(scene),
    seatNotes: table.scores.map(({ points, bonus }) => plural(points, 'point') + (bonus ? ` + ${bonus} bonus` : '')),
    notes: notesOf(scene),
  }
}

/** A hand is sorted by suit, where sets are easy to miss, so this does the counting. */
export function privateLayout({ laid }: PrivateView, { table, hand }: Scene & { hand: Card[] }): PrivateLayout {
  if (table.phase === 'over') return { spots: [], notes: [] }
  const spots = laid.map((cards, index) => ({ id: `meld-${index}`, label: 'Your meld', cards, note: 'still hidden' }))
  const { melds, deadwood } = bestSplit(hand)
  const best = melds.length > 0 ? `, once you meld ${meldsInWords(melds)}` : ''
  return { spots, notes: [`Your deadwood is ${countOf(deadwood)}${best}.`] }
}

export function lookOfMove(move: Move, view: View): MoveLook {
  switch (move.type) {
    case 'pass':
      return { label: 'Pass', from: null, to: null }
    case 'draw':
      return { label: 'Draw from the stock', from: 'stock', to: HAND }
    case 'take':
      return { label: `Take ${view.table.discards.at(-1)}`, from: 'discards', to: HAND }
    case 'meld':
      return { label: 'Lay a meld, to knock', from: HAND, to: null }
    case 'discard':
      return { label: `Discard ${move.card}`, from: HAND, to: 'discards' }
    case 'knock': {
      const deadwood = deadwoodWithout(view, move.card)
      const call = deadwood === 0 ? 'go gin' : `knock with ${deadwood}`
      return { label: `Discard ${move.card} and ${call}`, from: HAND, to: 'knock' }
    }
  }
}
