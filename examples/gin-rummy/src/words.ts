// Sentences for the log and for mail. They are in the past tense, which reads as well after "You" as after a name.
import { type Card, ofSeat, plural } from 'postcard/game'
import { countOf } from './melds.ts'
import type { Move, Options, Showdown, ShownHand } from './schemas.ts'
import { opponentOf } from './state.ts'

export const meldsInWords = (melds: Card[][]): string => melds.map((meld) => meld.join(' ')).join(', ')

export function describeMove(move: Move): string {
  switch (move.type) {
    case 'pass':
      return 'passed the upcard'
    case 'draw':
      return 'drew from the stock'
    case 'take':
      return 'took the top discard'
    case 'meld':
      return `laid ${move.cards.join(' ') || 'a meld'} face down`
    case 'discard':
      return `discarded ${move.card}`
    case 'knock':
      return `knocked by discarding ${move.card}`
  }
}

function describeHand({ melds, laidOff, deadwood }: ShownHand): string {
  const parts = [
    melds.length > 0 && `melded ${meldsInWords(melds)}`,
    laidOff.length > 0 && `laid off ${laidOff.join(' ')}`,
    deadwood.length > 0 ? `kept ${deadwood.join(' ')}, for ${countOf(deadwood)}` : 'kept no deadwood',
  ]
  return parts.filter(Boolean).join('; ')
}

const OUTCOMES = { knock: 'the knock', gin: 'gin', undercut: 'an undercut' }

export function describeOutcome({ winner, points, outcome }: Showdown, names: string[]): string {
  return `${names[winner]} scored ${plural(points, 'point')} for ${OUTCOMES[outcome]}.`
}

export function describeShowdown(showdown: Showdown, names: string[]): string {
  const { knocker, hands } = showdown
  const shown = [knocker, opponentOf(knocker)].map((seat) => `${names[seat]} ${describeHand(ofSeat(hands, seat))}.`)
  return [describeOutcome(showdown, names), ...shown].join(' ')
}

export function describeLength({ maxDeals, target }: Options): string {
  return maxDeals === 1 ? 'one deal' : `played to ${plural(target, 'point')}, in at most ${maxDeals} deals`
}
