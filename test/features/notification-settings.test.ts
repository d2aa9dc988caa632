import { expect, test } from 'vitest'
import { ok, signUp } from '../worker/support/api.ts'
import { evict } from '../worker/support/objects.ts'

const PATH = '/v1/me/notifications'
const NIGHT = { from: '22:00', to: '08:00' }

test('a change keeps the settings that it does not name, and null ends quiet hours', async () => {
  const ada = await signUp()
  expect(await ok(ada.get(PATH))).toEqual({ mail: 'turns', playByMail: false, timeZone: 'UTC', quietHours: null })
  await ok(ada.patch(PATH, { timeZone: 'Europe/Paris', quietHours: NIGHT }))
  await ok(ada.patch(PATH, { mail: 'digest' }))
  await evict(ada.id)
  expect(await ok(ada.get(PATH))).toEqual({
    mail: 'digest',
    playByMail: false,
    timeZone: 'Europe/Paris',
    quietHours: NIGHT,
  })
  expect(await ok(ada.patch(PATH, { quietHours: null }))).toMatchObject({ timeZone: 'Europe/Paris', quietHours: null })
})

test.each([
  [{ timeZone: 'Mars/Olympus' }, '/timeZone'],
  [{ timeZone: '+01:00' }, '/timeZone'],
  [{ quietHours: { from: '24:00', to: '08:00' } }, '/quietHours/from'],
  [{ quietHours: { from: '08:00', to: '08:00' } }, '/quietHours'],
])('%j is refused', async (body, pointer) => {
  expect((await (await signUp()).patch(PATH, body)).body.errors[0].pointer).toBe(pointer)
})
