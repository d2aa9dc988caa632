import { expect, test } from 'vitest'
import { dayAndTime } from '../../src/notifications/sentence.ts'

// The runtime has its own data for time zones, which differs from Node's.
test.for([
  ['2040-01-10T18:30:59Z', 'Europe/London', /^Tuesday 10 January at 18:30 GMT$/],
  ['2040-07-10T18:30:00Z', 'Europe/London', /^Tuesday 10 July at 19:30 (BST|GMT\+1)$/],
  ['2040-01-10T18:30:00Z', 'Africa/Accra', /at 18:30 GMT$/],
])('%s is given to %s as %s', ([time, zone, words]) => {
  expect(dayAndTime(time, zone)).toMatch(words)
})
