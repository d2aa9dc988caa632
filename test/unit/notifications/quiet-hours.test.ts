import { expect, test } from 'vitest'
import { endOfQuiet, heldForQuiet } from '../../../src/notifications/quiet-hours.ts'

test.each([
  ['before they begin', 'Europe/Paris', '22:00-08:00', '2027-01-10T21:59:59+01:00', null],
  ['as they begin', 'Europe/Paris', '22:00-08:00', '2027-01-10T22:00:00+01:00', '2027-01-11T08:00+01:00'],
  ['as they end', 'Europe/Paris', '22:00-08:00', '2027-01-11T08:00:00+01:00', null],
  ['within a day', 'Asia/Kathmandu', '09:10-17:20', '2027-01-11T12:03:30+05:45', '2027-01-11T17:20+05:45'],
  ['when clocks go forward', 'Europe/Paris', '22:00-08:00', '2027-03-27T23:00+01:00', '2027-03-28T08:00+02:00'],
  ['when clocks go back', 'America/New_York', '22:00-08:00', '2027-11-06T23:00-04:00', '2027-11-07T08:00-05:00'],
  ['at a time that is skipped', 'Europe/Paris', '22:00-02:30', '2027-03-27T23:00+01:00', '2027-03-28T03:00+02:00'],
  ['at a time that comes twice', 'Europe/Paris', '22:00-02:30', '2027-10-30T23:00+02:00', '2027-10-31T02:30+02:00'],
])('quiet hours end by the wall clock: %s', (_, timeZone, hours, now, end) => {
  const [from, to] = hours.split('-')
  expect(endOfQuiet({ timeZone, quietHours: { from, to } }, Date.parse(now))).toBe(end && Date.parse(end))
})

test('they hold a delivery unless its turn’s reminder would come first', () => {
  expect([{}, { remindAt: 100 }, { remindAt: 99 }].map((waiting) => heldForQuiet(waiting, 100))).toEqual([100, 100, 0])
})
