// Each game here has one fault of a kind that authors make, and checkGame must name it.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import * as z from 'zod'
import { engineFor } from '../../src/engine/engine.ts'
import { checkGame } from '../../src/testing/index.ts'
import { melds } from '../games/melds.ts'
import { tricks } from '../games/tricks.ts'

const applying = (game, edit) => ({
  ...game,
  apply: (state, move, shuffle) => edit(game.apply(state, move, shuffle), state, move),
})
const withState = (game, edit) => applying(game, (step) => ({ ...step, state: { ...step.state, ...edit(step.state) } }))
const withTable = (game, edit) => {
  const table = (state) => ({ ...game.table(state), ...edit(state) })
  const start = (setup, shuffle) => {
    const { state, events } = game.start(setup, shuffle)
    return { state, events: events.with(0, { ...events[0], table: table(state) }) }
  }
  return { ...game, table, start }
}
const unredacted = (game) => ({ ...game, events: game.events.map(({ redact: _, ...event }) => event) })
const triples = (hand) =>
  hand.flatMap((a, i) =>
    hand.slice(0, i).flatMap((b, j) => hand.slice(0, j).map((c) => ({ type: 'pass', cards: [a, b, c] }))),
  )

function failureOf(game, settings = { matches: 6 }) {
  try {
    checkGame(game, settings)
  } catch (error) {
    return error
  }
}

test.each([
  ['a hand on the table', withTable(melds, ({ hands }) => ({ discards: hands[0] })), 'A deal shows nobody'],
  ['the stock on the table', withTable(melds, ({ stock }) => ({ discards: stock })), 'drawn face down was not on'],
  [
    'a count of a hidden hand’s aces',
    withTable(melds, ({ hands }) => ({ stock: hands[1].filter((card) => card[0] === 'A').length })),
    /A deal shows nobody|does not depend on a card/,
  ],
  [
    'passed cards on the table',
    withTable(melds, ({ passed }) => ({ discards: passed.flat() })),
    'does not depend on a card that is hidden',
  ],
  [
    'the stock in a private view',
    { ...melds, privateView: ({ stock }) => ({ peeked: stock.slice(0, 3) }) },
    /A deal shows nobody|does not depend on a card/,
  ],
  ['a passed card that everyone is told', unredacted(tricks), 'What a move tells'],
  ['an event with no redact', unredacted(melds), 'What a move tells'],
  ['a lead that gives a card away, undeclared', { ...melds, givesAway: () => [] }, 'What a move tells'],
  ['a draw that is not final', { ...melds, isFinal: (_, { type }) => type === 'pass' }, 'a fault in isFinal'],
  [
    'a meld that peeks',
    applying(melds, (step, _, { type }) =>
      type === 'meld'
        ? { ...step, state: { ...step.state, peeked: step.state.peeked.map(() => step.state.stock.slice(0, 2)) } }
        : step,
    ),
    /shows its player nothing new|does not depend on a card/,
  ],
  [
    'a leak in a move that is seldom legal, and that the bot never makes',
    {
      ...unredacted(melds),
      legalMoves: (view) =>
        melds.legalMoves(view).filter(({ type }) => type !== 'peek' || view.table.discards.length === 2),
      standardMove: (view) => melds.legalMoves(view)[0],
    },
    'What a move tells',
  ],
  ['a pass with no publicMove', { ...melds, publicMove: (move) => move }, 'Give publicMove'],
  [
    'which card a lead gives away',
    { ...melds, givesAway: () => [] },
    /\(turn.started\).* It depends on where the 2C is/,
  ],
  [
    'a discard that takes both copies',
    applying(melds, (step, { turn }, { card }) => ({
      ...step,
      state: {
        ...step.state,
        hands: step.state.hands.with(
          turn.seat,
          step.state.hands[turn.seat].filter((held) => held !== card),
        ),
      },
    })),
    'filter takes every copy',
  ],
  [
    'a reshuffle that shuffles nothing',
    applying(tricks, (step) => ({ ...step, events: [...step.events, { type: 'stock.reshuffled', count: 9 }] })),
    'did not call shuffle',
  ],
  [
    'a reshuffle that leaves the pile as it was',
    {
      ...tricks,
      apply(before, move, shuffle) {
        const { state, ...step } = tricks.apply(before, move, shuffle)
        const stock = shuffle(100 + state.turn.number, state.aside)
        return { ...step, state: { ...state, stock }, events: [...step.events, { type: 'stock.reshuffled', count: 9 }] }
      },
    },
    'more than before',
  ],
  ['a Set in the state', withState(tricks, () => ({ seen: new Set() })), 'state.seen is a Set'],
  ['Math.random()', withState(tricks, () => ({ luck: Math.random() })), 'the same state'],
  [
    'a changed argument',
    { ...tricks, apply: (state, ...rest) => state.aside.pop() && tricks.apply(state, ...rest) },
    'No function changes its arguments',
  ],
  [
    'one shuffle twice',
    { ...tricks, apply: (state, move, shuffle) => tricks.apply(state, move, (_, cards) => shuffle(1, cards)) },
    'a number of its own',
  ],
  [
    'a card in two hands',
    withState(tricks, ({ hands }) => ({ hands: hands.with(0, hands[1]) })),
    /too many|has a legal move/,
  ],
  ['an undeclared pack', { ...melds, pack: tricks.pack }, 'give `pack`'],
  ['a field that the schema lacks', withTable(melds, () => ({ extra: 1 })), 'table.extra is 1'],
  [
    'no end',
    {
      ...melds,
      ending: () => null,
      legalMoves: ({ table, hand }) => (table.stock ? melds.legalMoves({ table, hand }) : []),
    },
    'has a legal move',
  ],
  [
    'an endless turn',
    { ...tricks, isFinal: () => false, apply: (state) => ({ state, events: [] }) },
    'Every turn and every match ends',
  ],
  [
    'a turn that passes with the same number',
    withState(tricks, ({ turn }) => ({ turn: { ...turn, number: 1 } })),
    'raise the turn’s number',
  ],
  ['a bot that cheats', { ...tricks, standardMove: () => ({ type: 'play', card: 'AS' }) }, 'what standardMove chooses'],
  ['no scored state', applying(tricks, ({ scored: _, ...step }) => step), 'as it was `scored`'],
  ['too few standings', { ...tricks, standings: ({ points }) => [...points, 0] }, 'a number for each seat'],
  ['an unpublished reason', { ...melds, reasons: {} }, 'refused for "not-a-meld"'],
  [
    'notation with commas',
    { ...melds, formatMove: (move) => melds.formatMove(move).replace(/(\d[CDHS]) /, '$1, ') },
    'holds a mark',
  ],
  [
    'every combination',
    {
      ...melds,
      pickOf: () => null,
      lookOfMove: (move) => ({ label: melds.formatMove(move), from: null, to: null }),
      check: () => null,
      legalMoves: (view) => (view.table.passing ? triples(view.hand) : melds.legalMoves(view)),
      standardMove: melds.standardMove,
    },
    'Give pickOf',
  ],
  [
    'finality by the pick',
    { ...melds, isFinal: (_, move) => move.type !== 'meld' || move.cards.length > 2 },
    'isFinal differs',
  ],
  ['a forced move among others', { ...tricks, forcedMove: (view) => tricks.legalMoves(view)[0] }, 'A forced move'],
  [
    'a spot that is not there',
    { ...tricks, lookOfMove: (move) => ({ label: move.card, from: 'hand', to: 'middle' }) },
    'names "middle"',
  ],
  [
    'a layout that throws for spectators',
    { ...melds, layout: ({ seat }) => ({ grid: [], notes: [seat.toFixed()] }) },
    'No function throws',
  ],
  ['a drawing that throws at the end', { ...tricks, draw: ({ turn }) => turn.toFixed() }, 'No function throws'],
  [
    'a drawing that throws for a seat that waits',
    { ...tricks, draw: ({ seat, turn }) => ([null, turn].includes(seat) || turn === null ? '' : JSON.parse('{')) },
    'No function throws',
  ],
  ['a gap in a sentence', { ...tricks, describeMove: ({ card }) => `laid ${card}` }, 'laid undefined'],
  ['a wrong example', { ...tricks, rules: tricks.rules.replace('`play 7H`', '`play 8H`') }, 'For "play 8H"'],
])('checkGame finds %s', (_, game, words) => {
  expect(failureOf(game)?.message).toMatch(words)
})

test('a failure gives the rule, the seed and the moves, which set the position up again', () => {
  const game = unredacted(melds)
  const { message, rule, trail } = failureOf(game)
  expect(message).toContain(`Melds breaks a rule: ${rule}`)
  expect(message).toContain(`checkGame(game, { seed: "${trail.seed}" })`)
  expect(message.replace(/\n +/g, ' ')).toContain(trail.moves.join(', '))
  expect(failureOf(game, { seed: trail.seed }).message).toBe(message)
  const match = engineFor([game]).newMatch({ game: 'melds', ...trail })
  for (const move of trail.moves) match.play(move)
  expect(match.events(null).findLast(({ type }) => type === 'stock.peeked').data.card).not.toBeNull()
})

test('a private view may go on showing what its seat saw in the deal that has just been scored', () => {
  const remembering = {
    ...tricks,
    schemas: { ...tricks.schemas, privateView: z.object({ gave: z.array(z.string()) }) },
    privateView: ({ gave }, seat) => ({ gave: gave?.[seat] ? [gave[seat]] : [] }),
    apply(before, move, shuffle) {
      const step = tricks.apply(before, move, shuffle)
      const gave = step.scored ? {} : { ...before.gave, ...(move.type === 'pass' && { [before.turn.seat]: move.card }) }
      return { ...step, state: { ...step.state, gave } }
    },
  }
  expect(checkGame(remembering, { matches: 6 }).reached['deal.started']).toBeGreaterThan(6)
})

test('a function that throws is named, and its error is the cause', () => {
  const { message, cause } = failureOf({ ...tricks, standings: () => JSON.parse('{') })
  expect(message).toContain('No function throws')
  expect(cause).toBeInstanceOf(SyntaxError)
})

test('the game in "Write a game" passes, and plays as that page says', async () => {
  const [, code] = readFileSync('docs/write-a-game.md', 'utf8').match(/```ts\n(.+?)```/s)
  const folder = mkdtempSync(join(tmpdir(), 'postcard-guide-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'game.ts'), code.replace('postcard/game', resolve('src/games/index.ts')))
  const { game } = await import(join(folder, 'game.ts'))
  checkGame(game)
  const match = engineFor([game]).newMatch({ game: game.id, deck: ['KS', '2H', '3H'], firstSeat: 0 })
  expect(match.play('show KS').turn.seat).toBe(1)
})
