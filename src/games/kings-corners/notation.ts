import {
  type ParsedMove,
  parseCard,
  parsedAs,
  parseError,
  plural,
  quote,
  type Reader,
  readCard,
  readMove,
} from '../index.ts'
import { type KingsCornersMove, PILES, type Pile } from './schemas.ts'

const PLAY_USAGE = 'Name a card and then a pile, as in "play 7H N".'

const pileNamed = (word: string): Pile | undefined => PILES.find((pile) => pile === word.toUpperCase())

const noSuchPile = (word: string): ParsedMove<never> =>
  parseError(`${quote(word)} is not a pile: the sides are N, E, S and W, and the corners NE, SE, SW and NW.`)

const READERS: Record<string, Reader<KingsCornersMove>> = {
  play(words) {
    const last = words.at(-1)
    if (!last || words.length < 2 || parseCard(words.join(' ')).ok) return parseError(PLAY_USAGE)
    const to = pileNamed(last)
    return to ? readCard(words.slice(0, -1), PLAY_USAGE, (card) => ({ type: 'play', card, to })) : noSuchPile(last)
  },
  move([first, second, ...rest]) {
    if (!first || !second || rest.length > 0) return parseError('Name two piles, as in "move N E".')
    const from = pileNamed(first)
    const to = pileNamed(second)
    return from && to ? parsedAs({ type: 'move', from, to }) : noSuchPile(from ? second : first)
  },
  end: (words) => (words.length === 0 ? parsedAs({ type: 'end' }) : parseError('Write "end" with nothing after it.')),
}

export const parseMove = (notation: string): ParsedMove<KingsCornersMove> => readMove(notation, READERS)

export function formatMove(move: KingsCornersMove): string {
  switch (move.type) {
    case 'play':
      return `play ${move.card} ${move.to}`
    case 'move':
      return `move ${move.from} ${move.to}`
    case 'end':
      return 'end'
  }
}

export function describeMove(move: KingsCornersMove): string {
  switch (move.type) {
    case 'play':
      return `played ${move.card} on ${move.to}`
    case 'move':
      return `moved the ${move.from} pile onto ${move.to}`
    case 'end':
      return 'ended the turn'
  }
}

export function describeTurn(moves: KingsCornersMove[]): string {
  const played = moves.filter(({ type }) => type === 'play').length
  return played === 0 ? 'played no card' : `played ${plural(played, 'card')}`
}
