import { expect, test } from 'vitest'
import { playDeal } from '../../../scripts/arena/contest.ts'
import { checkMatchRequest } from '../../../src/match/create.ts'
import { createMatchBodySchema } from '../../../src/protocol/match-requests.ts'
import { GAMES } from '../../games/catalogues.ts'
import { accepted } from '../games/random-play.ts'

// A small, seeded run of the arena. Each deal is played from both seats, so two equal bots would win half each.
test.each([
  { game: 'kings-corners', options: { maxDeals: 1 }, deals: 100, least: 0.62 },
  { game: 'royal-towers', options: {}, deals: 30, least: 0.6 },
])('the expert wins at least $least of its matches of $game against standard', ({ game, options, deals, least }) => {
  const rules = GAMES.find(game)
  const { settings } = accepted(checkMatchRequest(rules, createMatchBodySchema.parse({ game, options })))
  const contest = { game: rules, settings, levels: ['expert', 'standard'], playouts: 200 }
  const shares = Array.from({ length: deals }, (_, deal) => playDeal(contest, `strength ${deal}`).shares[0])
  expect(shares.reduce((sum, share) => sum + share) / deals).toBeGreaterThanOrEqual(least)
})
