import { type Knowledge, shuffled } from '../games/expert.ts'
import type { Game, Random, Shuffle } from '../games/game.ts'
import { type Plan, plansFor } from './plans.ts'

// Production clocks stand still while code runs, so the search counts playouts, not milliseconds.
export const DEFAULT_PLAYOUTS = 1000

// Above 1, so that winning now is preferred to a position that won in every playout.
const SURE_WIN = 1.001

/**
 * Chooses the seat's moves up to its next final one. Every plan is tried on the same sampled deals, which
 * cancels most of their luck, and after each round the worse half is dropped. It is given no hidden card.
 */
export function expertPlan(game: Game, knowledge: Knowledge, random: Random, playouts: number): Plan {
  const { view } = knowledge
  const { expert } = game
  if (!expert) throw new Error(`${game.name} has no expert.`)
  const sample = expert.sampler(knowledge)
  const shuffle: Shuffle = (_, cards) => shuffled(cards, random)

  const worth = (world: object, plan: Plan): number => {
    const state = plan.reduce((before, move) => game.apply(before, move, shuffle).state, world)
    const value = expert.judge(state, view, random)
    return value === 1 && game.ending(state) ? SURE_WIN : value
  }

  let candidates = plansFor(game, sample(random), view, random, shuffle).map((plan) => ({ plan, total: 0 }))
  const rounds = Math.ceil(Math.log2(candidates.length))
  while (candidates.length > 1) {
    const worlds = Math.ceil(playouts / rounds / candidates.length)
    for (let count = 0; count < worlds; count++) {
      const world = sample(random)
      for (const entry of candidates) entry.total += worth(world, entry.plan)
    }
    candidates = candidates.sort((a, b) => b.total - a.total).slice(0, Math.ceil(candidates.length / 2))
  }
  if (!candidates[0]) throw new Error(`Seat ${view.seat} has no legal move in ${game.name}`)
  return candidates[0].plan
}
