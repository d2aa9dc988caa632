import type { Game, Random, Shuffle } from '../games/game.ts'
import { type Knowledge, shuffled } from '../games/insight.ts'
import { type Plan, plansFor } from './plans.ts'

// Production clocks stand still while code runs, so the search counts playouts, not milliseconds.
export const DEFAULT_PLAYOUTS = 1000

// A win that is there for the taking must beat one that every playout merely went on to.
const SURE_WIN = 1.001

/**
 * Chooses the seat's moves up to its next final one. Every plan is tried on the same sampled deals, which
 * cancels most of their luck, and after each round the worse half is dropped. It is given no hidden card.
 */
export function expertPlan(game: Game, knowledge: Knowledge, random: Random, playouts: number): Plan {
  const { view } = knowledge
  const sample = game.insight.sampler(knowledge)
  const shuffle: Shuffle = (_, cards) => shuffled(cards, random)

  function worth(world: object, plan: Plan): number {
    const state = plan.reduce((before, move) => game.apply(before, move, shuffle).state, world)
    const value = game.insight.judge(state, view, random)
    return value === 1 && game.ending(state) ? SURE_WIN : value
  }

  let field = plansFor(game, sample(random), view, random, shuffle).map((plan) => ({ plan, total: 0 }))
  const rounds = Math.ceil(Math.log2(field.length))
  while (field.length > 1) {
    const worlds = Math.ceil(playouts / rounds / field.length)
    for (let count = 0; count < worlds; count++) {
      const world = sample(random)
      for (const entry of field) entry.total += worth(world, entry.plan)
    }
    field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2))
  }
  if (!field[0]) throw new Error(`Seat ${view.seat} has no legal move in ${game.name}`)
  return field[0].plan
}
