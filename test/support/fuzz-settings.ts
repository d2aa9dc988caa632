import { expect } from 'vitest'

// `npm run test:fuzz` sets the last two. Another seed gives another run.
export const SEED = Number(import.meta.env.VITE_FUZZ_SEED ?? 1)
export const SCALE = Number(import.meta.env.VITE_FUZZ_SCALE ?? 1)
export const MOST_MS = Number(import.meta.env.VITE_FUZZ_MOST_MS ?? Infinity)

/** In a long run, an input that takes too long is a failure. */
export async function promptly(told, work) {
  const start = performance.now()
  const result = await work()
  expect(performance.now() - start, `Milliseconds for ${told}`).toBeLessThan(MOST_MS)
  return result
}
