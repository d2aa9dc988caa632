// Sentences for the log and for mail. They are in the past tense, which reads as well after "You" as after a name.
import { type Card, plural } from 'postcard/game'
import { countOf } from './melds.ts'
import type { Move, Options, ShownHand, Win } from './schemas.ts'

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

export function describeHand({ melds, laidOff, deadwood }: ShownHand): string {
  const parts = [
    melds.length > 0 && `melded ${meldsInWords(melds)}`,
    laidOff.length > 0 && `laid off ${laidOff.join(' ')}`,
    deadwood.length > 0 ? `kept ${deadwood.join(' ')}, for ${countOf(deadwood)}` : 'kept no deadwood',
  ]
  return parts.filter(Boolean).join('; ')
}

const WAYS_TO_WIN = { knock: 'the knock', gin: 'gin', undercut: 'an undercut' }

export const describeWin = ({ by, points }: Win): string => `scored ${plural(points, 'point')} for ${WAYS_TO_WIN[by]}`

export function describeLength({ maxDeals, target }: Options): string {
  return maxDeals === 1 ? 'one deal' : `played to ${plural(target, 'point')}, in at most ${maxDeals} deals`
}
