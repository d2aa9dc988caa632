import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../../src/bots/random.ts'
import { DAY, HOUR } from '../../../src/protocol/durations.ts'
import { createTournamentBodySchema } from '../../../src/protocol/tournaments.ts'
import { checkPlan, createTournament } from '../../../src/tournaments/create.ts'
import { noteReport } from '../../../src/tournaments/matches.ts'
import { join, withdraw } from '../../../src/tournaments/membership.ts'
import { advance, giveTimeBack, roundsAllowed, start } from '../../../src/tournaments/rounds.ts'
import { pairSwiss } from '../../../src/tournaments/swiss.ts'
import { standingsOf } from '../../../src/tournaments/view.ts'
import { GAMES } from '../../games/catalogues.ts'

const profile = (id) => ({ id, name: id, revision: 1, deleted: false, suspended: false })
const result = (winner) => ({ status: 'finished', winner, absent: null })
const NO_BLOCKS = { organiser: false, player: false }

function drawWith(blocks = {}) {
  let made = 0
  return { pairSwiss, blockedBy: (player) => blocks[player] ?? [], newMatchId: () => `m${made++}` }
}

function filled(players, settings = {}, seed = 'seed') {
  const body = createTournamentBodySchema.parse({ game: 'kings-corners', title: 'Cup', format: 'swiss', ...settings })
  const plan = checkPlan(GAMES.find(body.game), body).value
  let tournament = createTournament('t', plan, profile('club'), { inviteCode: 'code', seed }, 0)
  for (let index = 0; index < players; index++) tournament = join(tournament, profile(`p${index}`), NO_BLOCKS).value
  return tournament
}

const started = (players, settings, draw, seed) => start(filled(players, settings, seed), 'club', draw, 0).value
const activeIn = ({ members }) => members.filter(({ withdrawn }) => !withdrawn).map((member) => member.profile.id)
const entrant = (id, points, more = {}) => ({ id, points, met: new Set(), hadBye: false, blocked: new Set(), ...more })

function decideRound(tournament, winnerOf) {
  const unfinished = tournament.pairings.at(-1).filter(({ status }) => status !== 'finished')
  return unfinished.reduce((soFar, pairing) => noteReport(soFar, pairing.match, result(winnerOf(pairing))), tournament)
}

/** By trying every way. */
function canAllBePaired(players, earlier) {
  const [first, ...rest] = players.length % 2 ? [...players, 'bye'] : players
  const haveMet = (a, b) => earlier.some(({ players: [x, y = 'bye'] }) => (x === a && y === b) || (x === b && y === a))
  const pairs = (a, others) =>
    a === undefined ||
    others.some((b) => {
      const [next, ...left] = others.filter((other) => other !== b)
      return !haveMet(a, b) && pairs(next, left)
    })
  return pairs(first, rest)
}

describe('a Swiss', () => {
  const fields = fc.record({
    players: fc.oneof(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 13, max: 256 })),
    rounds: fc.option(fc.integer({ min: 1, max: 20 }), { nil: undefined }),
    leavingInHundred: fc.constantFrom(0, 3, 30),
    blocksEach: fc.constantFrom(0, 0, 2, 300),
    seed: fc.string(),
  })
  const examples = [2, 3, 4, 5, 6, 40, 255, 256].map((players) => [
    { players, rounds: 20, leavingInHundred: 0, blocksEach: 0, seed: '' },
  ])

  test('of 2 to 256 players, with withdrawals, has no repeat, no second bye and no dead end', async () => {
    const property = fc.property(fields, ({ players, rounds, leavingInHundred, blocksEach, seed }) => {
      const random = seededRandom(seed)
      const someone = () => `p${random(players)}`
      const blocks = Array.from({ length: players }, (_, at) => [`p${at}`, Array.from({ length: blocksEach }, someone)])
      const draw = drawWith(Object.fromEntries(blocks))
      let tournament = started(players, { rounds }, draw, seed)
      const planned = tournament.rounds
      expect(planned).toBe(Math.min(rounds ?? Math.ceil(Math.log2(players)), roundsAllowed(players)))
      while (tournament.status === 'active') {
        const paired = tournament.pairings.at(-1).flatMap((pairing) => pairing.players)
        expect(paired.sort()).toEqual(activeIn(tournament).sort())
        tournament = decideRound(tournament, () => [0, 0, 1, 1, null][random(5)])
        for (const id of paired) if (random(100) < leavingInHundred) tournament = withdraw(tournament, id, 'left')
        tournament = advance(tournament, draw, 0)
      }
      const all = tournament.pairings.flat()
      // A bye is a pairing of one, so a second would be a repeat too.
      expect(new Set(all.map((pairing) => String(pairing.players.toSorted()))).size).toBe(all.length)
      for (const round of tournament.pairings) expect(round.filter(({ match }) => !match).length).toBeLessThan(2)
      expect(tournament.rounds).toBe(tournament.pairings.length)
      expect(tournament.roundsCutFrom).toBe(tournament.rounds < (rounds ?? planned) ? (rounds ?? planned) : null)
      if (tournament.rounds === planned) return
      const left = activeIn(tournament)
      expect(left.length, 'only withdrawals cut it short').toBeLessThan(players)
      expect(left.length >= 2 && canAllBePaired(left, all), 'and only where no pairing is left').toBe(false)
    })
    await fc.assert(property, { seed: 26, numRuns: 50, examples })
  })

  test('pairs like points, and gives the bye to the lowest who has not had one', () => {
    const field = [entrant('a', 4), entrant('b', 4), entrant('c', 2), entrant('d', 2), entrant('e', 0)]
    expect(pairSwiss(field)).toEqual([['a', 'b'], ['c', 'd'], ['e']])
    expect(pairSwiss(field.with(4, entrant('e', 0, { hadBye: true })))).toEqual([['a', 'b'], ['c', 'e'], ['d']])
  })

  test('keeps apart two of whom one has blocked the other, unless nothing else is left', () => {
    const field = Array.from({ length: 100 }, (_, index) => entrant(`p${index}`, 0))
    const allBut = (spared) => new Set(field.map(({ id }) => id).filter((id) => id !== spared))
    expect(pairSwiss(field.with(0, entrant('p0', 0, { blocked: allBut('p70') })))).toContainEqual(['p0', 'p70'])
    expect(pairSwiss(field.with(99, entrant('p99', 0, { blocked: allBut('p70') })))).toContainEqual(['p70', 'p99'])
    expect(pairSwiss([entrant('a', 0, { blocked: new Set('b') }), entrant('b', 0)])).toEqual([['a', 'b']])
  })

  test('counts an overdue match as a draw for pairing only, and its result when it comes', () => {
    const draw = drawWith()
    const first = started(6, { rounds: 2 }, draw)
    const [slow, ...quick] = first.pairings[0]
    const waiting = quick.reduce((soFar, { match }) => noteReport(soFar, match, result(0)), first)
    expect(advance(waiting, draw, 14 * DAY - 1)).toBe(waiting)
    const second = advance(waiting, draw, 14 * DAY)
    // Counted as lost, the two would be among four who have nothing, and the winners would meet.
    const winners = quick.map(({ players }) => players[0])
    const pointsOf = (id) => (winners.includes(id) ? 2 : slow.players.includes(id) ? 1 : 0)
    const gaps = second.pairings[1].map(({ players: [a, b] }) => Math.abs(pointsOf(a) - pointsOf(b)))
    expect(Math.max(...gaps)).toBe(1)
    const slowOnes = (tournament) => standingsOf(tournament).filter(({ player }) => slow.players.includes(player))
    expect(slowOnes(second).map(({ points }) => points)).toEqual([0, 0])
    const rest = advance(
      decideRound(second, () => null),
      draw,
      99 * DAY,
    )
    expect(rest.status).toBe('active')
    const ended = advance(noteReport(rest, slow.match, result(1)), draw, 99 * DAY)
    expect(ended.status).toBe('finished')
    expect(slowOnes(ended).map(({ player, points }) => [player, points])).toEqual([
      [slow.players[1], 3],
      [slow.players[0], 1],
    ])
  })

  test('gives a round back the time of an outage, once', () => {
    const outages = [{ from: DAY, until: DAY + 5 * HOUR }]
    const once = giveTimeBack(started(4, {}, drawWith()), outages)
    expect(once.roundClock.endsAt).toBe(14 * DAY + 5 * HOUR)
    expect(giveTimeBack(once, outages)).toBe(once)
  })
})

test('a round robin pairs everyone once, takes twelve, and breaks ties by whom each beat', () => {
  expect(join(filled(12, { format: 'round-robin' }), profile('late'), NO_BLOCKS).code).toBe('match-full')
  expect(started(12, { format: 'round-robin' }, drawWith()).pairings.map((round) => round.length)).toEqual([66])
  const beat = ['p0 p1', 'p0 p3', 'p1 p2', 'p1 p3', 'p2 p0', 'p3 p2']
  const ended = decideRound(started(4, { format: 'round-robin' }, drawWith()), ({ players }) =>
    beat.includes(players.join(' ')) ? 0 : 1,
  )
  expect(standingsOf(ended).map(({ rank, player, points, tiebreak }) => [rank, player, points, tiebreak])).toEqual([
    [1, 'p0', 4, 6],
    [2, 'p1', 4, 4],
    [3, 'p2', 2, 4],
    [4, 'p3', 2, 2],
  ])
})

test('reports that come twice, late or in any order give the same standings', async () => {
  const begun = started(5, { format: 'round-robin' }, drawWith())
  const results = begun.pairings[0].map(({ match }, index) => [match, result([0, 1, null][index % 3])])
  const starts = results.map(([match]) => [match, { status: 'active', winner: null, absent: null }])
  const note = (reports) => reports.reduce((soFar, report) => noteReport(soFar, ...report), begun)
  const all = [...starts, ...results, ...results, ['another', result(0)]]
  const expected = note(results)
  expect(standingsOf(expected).map(({ played }) => played)).toEqual([4, 4, 4, 4, 4])
  const property = fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (reports) => {
    expect(note([...reports, [results[0][0], null]])).toEqual(expected)
  })
  await fc.assert(property, { seed: 26 })
})
