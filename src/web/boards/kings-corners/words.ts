import { type Card, colourOf, isCard, RANKS, rankValue } from '../../../cards/card.ts'
import type { MatchEvent, Options } from '../../../client/index.ts'
import { plural } from '../../shell/words.ts'
import type { BoardProps, DealSummary, EventContext, Scene } from '../board.ts'
import { rankName } from '../playing-card.tsx'

type Game = 'kings-corners'

function goal({ scoring, maxDeals }: Options<Game>): string {
  if (scoring === 'chips') return 'Empty your hand first, to take the pot.'
  return maxDeals === 1 ? 'Be the first to empty your hand.' : 'Empty your hand first. The lowest score wins.'
}

function describeLength({ maxDeals, target, scoring }: Options<Game>): string {
  if (maxDeals === 1) return 'The match is one deal.'
  const score = plural(target, scoring === 'chips' ? 'chip' : 'point')
  return `The match is up to ${maxDeals} deals, and ends once someone has ${score}.`
}

function describeScore(score: number, { scoring }: Options<Game>): string {
  return plural(score, scoring === 'chips' ? 'chip' : 'pt').replace('-', '−')
}

function describeMove(notation: string): string {
  const [verb, from, to] = notation.split(' ')
  return verb === 'end' ? 'end the turn' : `${from} ${verb === 'play' ? 'on' : 'onto'} ${to}`
}

function advice({ moves, picker }: BoardProps<Game>): string {
  if (picker.picked) return 'Now pick an outlined pile.'
  if (!moves.some(({ move }) => move.type === 'end')) return 'Play your kings before you end your turn.'
  return moves.length > 1 ? 'Pick a marked card or pile, or end your turn.' : 'Nothing fits, so end your turn.'
}

/** "a black 8", for a red 7 and a step of 1. Null past the king or the ace. */
function neighbour(card: Card, step: 1 | -1): string | null {
  const rank = RANKS[rankValue(card) - 1 + step]
  return rank ? `a ${colourOf(card) === 'red' ? 'black' : 'red'} ${rankName(rank)}` : null
}

function whyNotOnto(top: Card | undefined, isCorner: boolean): string {
  if (!top) return isCorner ? 'Only a king opens a corner.' : 'An empty side takes a card from your hand, not a pile.'
  const wanted = neighbour(top, -1)
  return wanted ? `Only ${wanted} goes on ${top}.` : 'Nothing goes on an ace.'
}

function whyNot({ table }: Scene<Game>, spot: string, picked: string | null): string | null {
  if (spot === 'end') return 'In this match, you cannot end a turn while you hold a king.'
  if (isCard(spot)) {
    const wanted = neighbour(spot, 1)
    return wanted ? `${spot} goes on ${wanted}, and no pile ends in one.` : `${spot} needs an empty corner or side.`
  }
  const pile = Object.entries(table.piles).find(([name]) => name === spot)?.[1] ?? []
  const isCorner = spot.length === 2
  if (picked) return whyNotOnto(pile.at(-1), isCorner)
  const [bottom] = pile
  if (!bottom) return `Pick ${isCorner ? 'a king' : 'a card from your hand'} first, and then this space.`
  if (isCorner) return 'A pile never leaves a corner.'
  return `This pile moves by its bottom card, ${bottom}, which needs ${neighbour(bottom, 1) ?? 'an empty corner'}.`
}

/** The pot as the deal was scored, or null if the deal began before the events that are held. */
function potAt(end: number, penalties: number[], events: MatchEvent[]): number | null {
  let pot: number | null = null
  for (const event of events.filter(({ seq }) => seq < end)) {
    if (event.type === 'deal.started' && 'pot' in event.data.table) pot = event.data.table.pot
    if (event.type === 'chips.paid' && pot !== null) pot += event.data.chips
  }
  return pot === null ? null : penalties.reduce((sum, penalty) => sum + penalty, pot)
}

function describeEvent(event: MatchEvent, { options, names, events }: EventContext<Game>): string | null {
  const hasChips = options.scoring === 'chips'
  if (event.type === 'deal.started' && hasChips) return `Deal ${event.data.deal} began, which cost everyone 1 chip.`
  if (event.type !== 'deal.ended') return null
  const { deal, wentOut, penalties } = event.data
  if (wentOut === null) return `Nobody could go on in deal ${deal}${hasChips ? ', so nobody took the pot' : ''}.`
  const pot = potAt(event.seq, penalties, events)
  const winnings = `, and took the pot${pot === null ? '' : ` of ${plural(pot, 'chip')}`}`
  return `${names[wentOut]} went out in deal ${deal}${hasChips ? winnings : ''}.`
}

function summariseDeal(event: MatchEvent): DealSummary | null {
  if (event.type !== 'deal.ended' || !('scores' in event.data.table)) return null
  const { deal, wentOut, hands, penalties } = event.data
  const seats = event.data.table.scores.map((score, seat) => ({
    fate: seat === wentOut ? 'had no cards left' : `had a penalty of ${penalties[seat]}`,
    score,
    hand: hands[seat] ?? [],
  }))
  return { deal, seats }
}

export const words = { goal, describeLength, describeScore, summariseDeal, describeMove, advice, whyNot, describeEvent }
