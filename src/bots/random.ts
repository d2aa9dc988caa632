import type { Random } from '../games/game.ts'

/** A quick, repeatable source of chance for bots (the sfc32 generator). It is no good for secrets. */
export function seededRandom(seed: string): Random {
  let a = 0
  let b = 0x9e3779b9
  let c = 0x243f6a88
  let counter = 1
  const next = (): number => {
    const word = (a + b + counter++) | 0
    a = b ^ (b >>> 9)
    b = (c + (c << 3)) | 0
    c = (((c << 21) | (c >>> 11)) + word) | 0
    return word >>> 0
  }
  for (let index = 0; index < seed.length; index++) {
    a ^= seed.charCodeAt(index)
    next()
  }
  // Seeds that differ only at the end need a few rounds to drift apart.
  for (let round = 0; round < 12; round++) next()
  return (bound) => Math.floor((next() / 2 ** 32) * bound)
}
