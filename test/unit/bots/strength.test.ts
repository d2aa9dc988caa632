import { expect, test } from 'vitest'
import { playDeal } from '../../../src/engine/contest.ts'
import { GAMES } from '../../games/catalogues.ts'

// A small, seeded run of the arena. Each deal is played from both seats, so two equal bots would win half each.
test.each([
  { game: 'kings-corners', options: { maxDeals: 1 }, deals: 100, least: 0.62 },
  { game: 'royal-towers', options: {}, deals: 30, least: 0.6 },
])(
  'the expert wins at least $least of its matches of $game against standard',
  async ({ game, options, deals, least }) => {
    const contest = { game: GAMES.find(game), options, entrants: ['expert', 'standard'], playouts: 200, clock: () => 0 }
    const shares = []
    for (let deal = 0; deal < deals; deal++) shares.push((await playDeal(contest, `strength ${deal}`)).shares[0])
    expect(shares.reduce((sum, share) => sum + share) / deals).toBeGreaterThanOrEqual(least)
  },
)
