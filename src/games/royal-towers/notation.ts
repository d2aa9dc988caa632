import { type ParsedMove, parsedAs, parseError, type Reader, readCard, readMove, readTwoCards } from '../index.ts'
import type { RoyalTowersMove } from './schemas.ts'

const READERS: Record<string, Reader<RoyalTowersMove>> = {
  draw(words) {
    const from = words.join(' ').toLowerCase()
    if (from === 'stock' || from === 'discard') return parsedAs({ type: 'draw', from })
    return parseError('Write "draw stock" or "draw discard".')
  },
  start: (words) => readCard(words, 'Name a royal, as in "start KH".', (card) => ({ type: 'start', card })),
  build: (words) =>
    readTwoCards(words, `Name a card and then the tower's base, as in "build 5H KH".`, (card, tower) => ({
      type: 'build',
      card,
      tower,
    })),
  discard: (words) => readCard(words, 'Name a card, as in "discard 3C".', (card) => ({ type: 'discard', card })),
  demolish: (words) =>
    readCard(words, `Name the tower's base, as in "demolish KH".`, (tower) => ({ type: 'demolish', tower })),
  steal: (words) =>
    readTwoCards(words, `Name your royal and then the tower's base, as in "steal AS QS".`, (card, tower) => ({
      type: 'steal',
      card,
      tower,
    })),
  trade: (words) =>
    words.length === 0 ? parsedAs({ type: 'trade' }) : parseError('Write "trade" alone: it takes your whole hand.'),
}

export const parseMove = (notation: string): ParsedMove<RoyalTowersMove> => readMove(notation, READERS)

export function formatMove(move: RoyalTowersMove): string {
  switch (move.type) {
    case 'draw':
      return `draw ${move.from}`
    case 'start':
    case 'discard':
      return `${move.type} ${move.card}`
    case 'build':
    case 'steal':
      return `${move.type} ${move.card} ${move.tower}`
    case 'demolish':
      return `demolish ${move.tower}`
    case 'trade':
      return 'trade'
  }
}

export function describeMove(move: RoyalTowersMove): string {
  switch (move.type) {
    case 'draw':
      return move.from === 'stock' ? 'drew from the stock' : 'drew from the discard pile'
    case 'start':
      return `started a tower with ${move.card}`
    case 'build':
      return `built ${move.card} on the ${move.tower} tower`
    case 'discard':
      return `discarded ${move.card}`
    case 'demolish':
      return `demolished the ${move.tower} tower`
    case 'steal':
      return `stole the ${move.tower} tower with ${move.card}`
    case 'trade':
      return 'traded in a hand'
  }
}

export function describeTurn(moves: RoyalTowersMove[]): string {
  return moves.map(describeMove).join(' and ')
}
