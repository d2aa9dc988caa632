import { expect, test } from 'vitest'
import { simulate } from '../worker/simulation/simulate.ts'
import { simulateTournament } from '../worker/simulation/tournaments.ts'
import { useMail } from '../worker/support/mail.ts'

useMail()

test.skipIf(navigator.userAgent === 'Cloudflare-Workers')('a seed tells the same story each time', async () => {
  const storyOf = async (seed) => [...(await simulate(seed)), ...(await simulateTournament(seed))]
  const first = await storyOf(9)
  expect(first.length).toBeGreaterThan(100)
  expect(await storyOf(9)).toEqual(first)
})
