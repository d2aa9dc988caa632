import { seededRandom } from '../../src/bots/random.ts'

const MOST_DAWDLING = 12
const nextImmediate = () => new Promise((resolve) => setImmediate(resolve))

let line = Promise.resolve()
let below = null

/**
 * With a seed, only one thing happens at a time: the objects stand still while anything waits for a network or another
 * thread. The seed, and not the machine's load, then says how long that seems to them to take. Null ends it.
 */
export function takeTurns(seed) {
  below = seed === null ? null : seededRandom(`turns ${seed}`)
}

export const isTakingTurns = () => below !== null

function inTurn(work) {
  const done = line.then(nextImmediate).then(work)
  line = done.catch(() => {})
  return done
}

/** Resolves in a turn of the event loop that it has to itself. */
export const nextTurn = () => (below ? inTurn() : nextImmediate())

/** For work that takes real time. It must not itself wait for a turn. */
export async function slowly(work) {
  if (!below) return work()
  for (let turns = below(MOST_DAWDLING); turns > 0; turns--) await inTurn()
  return inTurn(work)
}
