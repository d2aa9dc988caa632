import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../../src/bots/random.ts'
import { PACK } from '../../../src/cards/card.ts'
import { shuffled } from '../../../src/games/expert.ts'
import { playExpertTurn } from '../../../src/match/automatic.ts'
import { knowledgeOf } from '../../../src/match/knowledge.ts'
import { playMoves } from '../../../src/match/moves.ts'
import { viewOfSeat } from '../../../src/match/turns.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'
import { accepted, cardsIn, randomMatch } from '../games/random-play.ts'

const PLAYOUTS = 30

/** Every position of some random matches, with random seats and options, and what had happened in its deal. */
function positionsOf(game, count) {
  return Array.from({ length: count }, (_, index) => randomMatch(game, `expert-${index}`)).flatMap(
    ({ start, plies }) => {
      let thisDeal = []
      return plies.slice(0, 400).map((ply, index) => {
        for (const { raw } of (plies[index - 1]?.after ?? start).events) {
          thisDeal = raw.type === 'deal.started' ? [] : [...thisDeal, raw]
        }
        return { ...ply, thisDeal }
      })
    },
  )
}

const movesOf = ({ events }) => events.flatMap(({ raw }) => (raw.type === 'move.made' ? [raw.move] : []))

/** The moves up to the first final one, after which the bot has rightly seen a new card. */
function firstRequest(game, match, seat, moves) {
  let state = match
  for (const [index, move] of moves.entries()) {
    if (game.isFinal(viewOfSeat(game, state, seat), move)) return moves.slice(0, index + 1)
    state = accepted(playMoves(game, state, seat, { moves: [move], expectedVersion: null }, 0)).match
  }
  throw new Error('The turn has no final move.')
}

describe.each(WITH_TRICKS.latest.filter(({ expert }) => expert))('the expert at $name', (game) => {
  const positions = positionsOf(game, 40)
  const spread = (count) => positions.filter((_, index) => index % Math.ceil(positions.length / count) === 0)

  test('makes only legal moves, under every option, and ends its turn', () => {
    for (const { before, seat, thisDeal } of spread(300)) {
      let match = before
      for (const move of movesOf(playExpertTurn(game, before, thisDeal, PLAYOUTS, 0))) {
        match = accepted(playMoves(game, match, seat, { moves: [move], expectedVersion: null }, 0)).match
      }
      expect(match.turn?.number).not.toBe(before.turn.number)
    }
  })

  test('makes the same move whatever the hidden cards are', () => {
    const random = seededRandom('swaps')
    let swaps = 0
    for (const { before, seat, thisDeal } of spread(100)) {
      const seen = cardsIn(knowledgeOf(game, before, seat, thisDeal))
      const hidden = PACK.filter((card) => !seen.includes(card))
      const others = shuffled(hidden, random)
      const swapped = (value) => JSON.parse(JSON.stringify(value), (_, part) => others[hidden.indexOf(part)] ?? part)
      const twin = { ...before, seed: '0'.repeat(64), position: swapped(before.position) }
      swaps += Number(JSON.stringify(twin.position) !== JSON.stringify(before.position))
      expect(
        firstRequest(game, twin, seat, movesOf(playExpertTurn(game, twin, swapped(thisDeal), PLAYOUTS, 0))),
      ).toEqual(firstRequest(game, before, seat, movesOf(playExpertTurn(game, before, thisDeal, PLAYOUTS, 0))))
    }
    expect(swaps).toBeGreaterThan(50)
  })

  test('samples whole packs that show the seat just what it sees', () => {
    const random = seededRandom('samples')
    for (const { before, seat, thisDeal } of spread(300)) {
      const knowledge = knowledgeOf(game, before, seat, thisDeal)
      const world = game.expert.sampler(knowledge)(random)
      expect(cardsIn(world).sort()).toEqual([...PACK].sort())
      expect([game.table(world), game.hand(world, seat), game.turn(world)]).toEqual([
        knowledge.view.table,
        knowledge.view.hand,
        game.turn(before.position),
      ])
    }
  })

  test('takes a win in one', () => {
    const wins = positions.filter(
      ({ seat, move, after }) => move.type !== 'end' && `${after.match.result?.winners}` === `${seat}`,
    )
    expect(wins.length).toBeGreaterThan(4)
    for (const { before, seat, thisDeal } of wins) {
      expect(playExpertTurn(game, before, thisDeal, PLAYOUTS, 0).match.result?.winners).toEqual([seat])
    }
  })
})

test('it remembers a card that the opponent took from the discard pile, until that is played', () => {
  const game = WITH_TRICKS.latest.find(({ id }) => id === 'royal-towers')
  const random = seededRandom('memory')
  let remembered = 0
  for (const { before, seat, thisDeal } of positionsOf(game, 10)) {
    const theirs = game.hand(before.position, 1 - seat)
    const sinceShuffle = thisDeal.slice(thisDeal.findLastIndex(({ type }) => type === 'stock.reshuffled') + 1)
    const taken = sinceShuffle
      .flatMap((seen) => (seen.faceUp && seen.seat !== seat ? seen.cards : []))
      .filter((card) => theirs.includes(card))
    remembered += taken.length
    expect(game.hand(game.expert.sampler(knowledgeOf(game, before, seat, thisDeal))(random), 1 - seat)).toEqual(
      expect.arrayContaining(taken),
    )
  }
  expect(remembered).toBeGreaterThan(20)
})
