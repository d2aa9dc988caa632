import { seededRandom } from '../../../src/bots/random.ts'

export function diceFor(seed) {
  const below = seededRandom(seed)
  const random = () => below(2 ** 32) / 2 ** 32
  const pick = (choices) => choices[below(choices.length)]
  return {
    random,
    below,
    pick,
    chance: (share) => random() < share,
    /** Picks from pairs of a weight and a choice. */
    weighted: (pairs) => pick(pairs.flatMap(([weight, choice]) => Array(weight).fill(choice))),
  }
}
