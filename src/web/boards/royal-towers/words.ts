import { type Card, isCard, suitName, suitOf } from '../../../cards/card.ts'
import type { Options } from '../../../client/index.ts'
import type { BoardProps, Scene } from '../board.ts'

type Game = 'royal-towers'

export const FULL_HEIGHT = 5

const isRoyal = (card: string): boolean => /^[JQKA]/.test(card)

export const hasCap = (cards: string[]): boolean => cards.length > 1 && isRoyal(cards.at(-1) ?? '')

const goal = (): string => 'Be the first with two towers of five, each in one suit.'

function describeLength({ maxTurns }: Options<Game>): string {
  return `The match is one deal, of at most ${maxTurns} turns in all.`
}

function describeMove(notation: string): string {
  const [verb = '', first, tower] = notation.split(' ')
  const phrases: Record<string, string> = {
    draw: first === 'stock' ? 'draw from the stock' : 'take the top discard',
    start: `start a tower with ${first}`,
    build: `${first} on the ${tower} tower`,
    demolish: `demolish the ${first} tower`,
    steal: `steal the ${tower} tower with ${first}`,
    trade: 'trade the hand',
  }
  return phrases[verb] ?? notation
}

function advice({ scene, moves, picker }: BoardProps<Game>): string {
  if (picker.picked) return isCard(picker.picked) ? 'Now pick an outlined place.' : 'Drop it on your hand.'
  if (scene.table.phase === 'place') return 'Play a card on a tower, or discard one.'
  const canSteal = moves.some(({ move }) => move.type === 'steal')
  return `Draw from the stock or the discards${canSteal ? ', or steal a tower' : ''}.`
}

function whyNotBuild(card: Card, base: Card, tower: Card[]): string {
  if (tower.length === FULL_HEIGHT) return 'That tower is complete.'
  if (suitOf(card) !== suitOf(base)) return `That tower takes only ${suitName(base)}.`
  return hasCap(tower) ? 'That tower already has its cap.' : `${card} is a royal, so it can only be the fifth card.`
}

function whyNot({ table, viewer }: Scene<Game>, spot: string, picked: string | null): string | null {
  const owner = table.towers.findIndex((towers) => towers.some(({ cards }) => cards[0] === spot))
  const tower = table.towers[owner]?.find(({ cards }) => cards[0] === spot)?.cards ?? []
  const isRivals = owner >= 0 && owner !== viewer
  if (isRivals && hasCap(tower)) return 'A capped tower cannot be stolen.'
  if (isRivals) return `A steal takes a higher royal of ${spot}’s suit and a free site, and comes instead of a draw.`
  if (table.phase === 'choose')
    return spot === 'discard' && !picked
      ? 'There is no discard to draw.'
      : 'Draw a card first. Then play or discard one.'
  if (spot === 'stock') return 'You have drawn already. Now play or discard a card.'
  if (!isCard(picked)) return 'Pick a card from your hand first.'
  if (isCard(spot)) return owner < 0 ? null : whyNotBuild(picked, spot, tower)
  return isRoyal(picked)
    ? 'A tower starts on your own first free site.'
    : 'Only a jack, queen, king or ace starts a tower.'
}

export const words = { goal, describeLength, describeMove, advice, whyNot }
