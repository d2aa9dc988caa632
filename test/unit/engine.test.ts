import { describe, expect, test } from 'vitest'
import { PACK } from '../../src/cards/card.ts'
import { playDeal } from '../../src/engine/contest.ts'
import { engineFor } from '../../src/engine/engine.ts'
import { bot, imagine, newMatch, withPicked } from '../../src/engine/index.ts'
import { GAMES, WITH_TRICKS } from '../games/catalogues.ts'
import { melds } from '../games/melds.ts'

const SHORT = { game: 'kings-corners', options: { maxDeals: 1 }, seed: 'short' }
const SETUPS = [
  { game: 'kings-corners', seats: 2, options: { maxDeals: 2 } },
  { game: 'kings-corners', seats: 5, options: { maxDeals: 1, drawFirst: true, scoring: 'chips' } },
  { game: 'royal-towers', seats: 2, options: { maxTurns: 120 } },
]

const toMove = (match) => match.view(match.turn.seat)
const handsOf = (match) => match.view(null).seats.map(({ seat }) => match.view(seat).you.hand)
const cardsIn = (value) => JSON.stringify(value).match(/(?<=")(10|[2-9AJQK])[CDHS](?=")/g) ?? []
const shown = ({ table, you, turn, options, version }) => ({
  table,
  you,
  options,
  version,
  turn: [turn.seat, turn.number],
})

/** Every few positions of a match between random bots. */
function* positions(setup, step = 5) {
  const match = newMatch({ ...setup, seed: 'positions' })
  for (let count = 0; match.turn; count++) {
    if (count % step === 0) yield match.clone()
    match.play(bot('random')(toMove(match)))
  }
}

describe.each(SETUPS)('imagining $game for $seats', (setup) => {
  test('looks the same from the seat, on its turn or not, and has each card once at most', () => {
    for (const real of positions(setup)) {
      for (const seat of [0, 1]) {
        const view = real.view(seat)
        for (const imagined of [imagine(view, 1), imagine(view, 2, real.events(seat))]) {
          expect(shown(imagined.view(seat))).toEqual(shown(view))
          const hands = handsOf(imagined)
          expect(hands.map((hand) => hand.length)).toEqual(view.table.hands)
          expect(hands).toEqual(hands.map((hand) => PACK.filter((card) => hand.includes(card))))
          const cards = cardsIn([hands, view.table])
          expect(new Set(cards).size).toBe(cards.length)
          expect(imagined.playOut().ranks).toHaveLength(setup.seats)
        }
      }
    }
  })

  test('gives the same match for two that differ only in what the seat cannot see, and another for another seed', () => {
    const future = (match) => [handsOf(match), match.playOut('random'), match.view(0).table]
    let differing = 0
    for (const real of positions(setup, 15)) {
      // It has other hidden cards, and another seed for its shuffles.
      const twin = imagine(real.view(0), 'twin')
      expect(future(imagine(twin.view(0), 7))).toEqual(future(imagine(real.view(0), 7)))
      expect(future(imagine(real.view(0), 8))).not.toEqual(future(imagine(real.view(0), 7)))
      if (String(handsOf(twin)) !== String(handsOf(real))) differing++
    }
    expect(differing).toBeGreaterThan(2)
  })
})

test('every unseen card is about as likely to be imagined in the other hand', () => {
  const view = newMatch(SHORT).view(0)
  const dealt = Array.from({ length: 1000 }, (_, seed) => imagine(view, seed).view(1).you.hand).flat()
  const counts = [...Map.groupBy(dealt, (card) => card).values()].map(({ length }) => length)
  // Each of 41 cards is expected 171 times, give or take 12.
  expect([counts.length, Math.min(...counts) > 125, Math.max(...counts) < 220]).toEqual([41, true, true])
})

test('given the events, a card that was taken face up stays in that hand', () => {
  const match = newMatch({ game: 'royal-towers', seed: 'taken' })
  const { you, table } = toMove(match)
  match.play(`draw discard, discard ${you.hand[0]}`)
  const [view, events] = [toMove(match), match.events(match.turn.seat)]
  const holds = (seed, seen) => imagine(view, seed, seen).view(you.seat).you.hand.includes(table.discard[0])
  const seeds = [...Array(20).keys()]
  expect([seeds.every((seed) => holds(seed, events)), seeds.every((seed) => holds(seed))]).toEqual([true, false])
  expect(() => imagine(view, 1, events.slice(0, -2))).toThrow('without a gap')
  expect(() => imagine(match.view(null), 1)).toThrow('no `you`')
})

test('an imagined turn that opened with a draw pays its chip, and a seat that is out is played for', () => {
  const options = { drawFirst: true, scoring: 'chips' }
  const real = newMatch({ game: 'kings-corners', seats: 3, options, seed: 'chips' })
  const view = toMove(real)
  expect(imagine(view, 1).play('end').view(0).table.pot).toBe(real.play('end').view(0).table.pot)
  const out = real.turn.seat
  view.seats[out].out = 'resigned'
  const imagined = imagine(view, 1).play('end')
  expect([imagined.turn.seat, imagined.playOut().ranks[out]]).toEqual([(out + 1) % 3, 3])
})

test('neither a clone, a changed view nor a refused move changes a match', () => {
  const match = newMatch(SHORT)
  const before = JSON.stringify([toMove(match), match.events(0)])
  const view = toMove(match)
  imagine(view, 1).playOut()
  match.clone().play('end').playOut()
  const [first] = view.you.legalMoves
  expect(first.final).toBe(false)
  expect(() => match.play([first, first])).toThrow(expect.objectContaining({ code: 'illegal-move' }))
  for (const list of [view.you.hand, view.table.piles.N, view.table.scores, match.events(0)[3].data.table.piles.N])
    list.pop()
  view.options.maxDeals = 9
  expect(JSON.stringify([toMove(match), match.events(0)])).toBe(before)
})

test('playing out ends as the standard bot does, move by move', () => {
  const [quick, slow] = [newMatch({ game: 'kings-corners', seed: 1 }), newMatch({ game: 'kings-corners', seed: '1' })]
  while (slow.turn) slow.play(bot('standard')(toMove(slow)))
  expect([quick.playOut(), quick.turn, quick.view(0).table]).toEqual([slow.result, null, slow.view(0).table])
})

test.each([
  ['The games are kings-corners, royal-towers', () => newMatch({ game: 'snap' })],
  ['for 2 to 6 seats', () => newMatch({ ...SHORT, seats: 7 })],
  ['options/maxdeals', () => newMatch({ ...SHORT, options: { maxdeals: 1 } })],
  ['The seats are 0 to 1', () => newMatch(SHORT).view(2)],
  ['not undefined', () => newMatch(SHORT).view()],
  ['not undefined', () => newMatch(SHORT).play()],
  ['at least one move', () => newMatch(SHORT).play([])],
  ['Nothing may follow', () => newMatch(SHORT).play('end, end')],
  ['The levels are', () => bot('best')],
  ['turn', () => [0, 1].map((seat) => bot('standard')(newMatch(SHORT).view(seat)))],
])('a mistake is named: %s', (words, mistake) => {
  expect(mistake).toThrow(expect.objectContaining({ name: 'RuleError', message: expect.stringContaining(words) }))
})

test('the expert, given views and events, beats standard', async () => {
  const entrants = [bot('expert', { playouts: 60 }), 'standard']
  const contest = { game: GAMES.find(SHORT.game), options: SHORT.options, entrants, clock: () => 0 }
  let share = 0
  for (let deal = 0; deal < 30; deal++) share += (await playDeal(contest, `views ${deal}`)).shares[0] / 30
  expect(share).toBeGreaterThan(0.6)
})

test('the engine plays whatever games it is given, and says what one with no expert lacks', () => {
  const engine = engineFor(WITH_TRICKS.versions)
  const match = engine.newMatch({ game: 'tricks', seats: 3, seed: 1 })
  expect(() => engine.imagine(toMove(match), 1)).toThrow('Tricks cannot be imagined')
  expect(() => engine.bot('expert')(toMove(match))).toThrow('no expert bot')
  while (match.turn) match.play(engine.bot('standard')(toMove(match)))
  expect(match.view(0).table.points.reduce((sum, points) => sum + points)).toBe(30)
})

test('a move is played with picked cards in the place of its example', () => {
  const match = engineFor([melds]).newMatch({ game: 'melds', seed: 1 })
  const { seat, hand, legalMoves } = toMove(match).you
  match.play(withPicked(legalMoves[0], hand.slice(-2)))
  expect(match.view(seat).you.hand).toEqual(hand.slice(0, -2))
  expect(() => withPicked({ notation: 'peek' }, hand)).toThrow('"peek" has no cards to pick')
})

test('a bot and a sampler are given their seat’s private view', () => {
  const given = []
  const standardMove = (view) => given.push(view.privateView) && { type: 'peek' }
  const sampler = ({ view }) =>
    given.push(view.privateView) && (() => melds.start(setup, (_, cards) => [...cards]).state)
  const setup = { options: { handSize: 7 }, seats: 2, firstSeat: 0 }
  const engine = engineFor([{ ...melds, standardMove, expert: { sampler } }])
  const match = engine.newMatch({ game: 'melds', seed: 1 })
  while (toMove(match).table.passing) match.play(toMove(match).you.legalMoves[0])
  const view = toMove(match.play('peek').play('peek'))
  engine.bot('standard')(view)
  engine.imagine(view, 1)
  expect(view.you.privateView.peeked).toHaveLength(1)
  expect(given).toEqual([view.you.privateView, view.you.privateView])
})

test.each([0, 1])('a deck and a first seat of %i fix the deal', (firstSeat) => {
  const deck = ['JK', 'JK', '7s']
  const match = engineFor([melds]).newMatch({ game: 'melds', options: { handSize: 3 }, deck, firstSeat, seed: 1 })
  expect([match.turn.seat, match.view(0).you.hand]).toEqual([firstSeat, ['7S', 'JK', 'JK']])
})
