import { expect, test } from 'vitest'
import { timeLeft } from '../../../src/web/shell/words.ts'

const left = (minutes) => timeLeft(new Date(minutes * 60_000).toISOString(), 0)

test.each([
  [0, 'time is up'],
  [0.9, 'under a minute left'],
  [1.9, '1 minute left'],
  [60, '1 hour left'],
  [91, '91 minutes left'],
  [179, '2 hours left'],
  [24 * 60 - 1, '23 hours left'],
  [36 * 60, '36 hours left'],
  [72 * 60 - 1, '2 days 23 hours left'],
  [72 * 60, '3 days left'],
])('%d minutes read "%s", and are never rounded up', (minutes, words) => {
  expect(left(minutes)).toBe(words)
})
