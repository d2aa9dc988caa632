import { expect, test } from 'vitest'
import { newerBuiltIns } from '../../scripts/browser-floor/support.mjs'
import { action, button, HELLO_DEAL, shows, sitDown, tap } from './match-support.ts'

// `npm run lint` reads our own code. This runs the libraries' too.
test('with every API that is newer than Safari 16.4 taken away, a hint is given and a turn is played', async () => {
  const { page, movesOf } = await sitDown({ names: ['Ada'], settings: { ...HELLO_DEAL, bots: ['standard'] } })
  await page.addInitScript((paths) => {
    const iterator = Iterator
    for (const [owner, member] of paths) {
      const found = owner === 'Iterator' ? iterator : globalThis[owner]
      if (!member) Reflect.deleteProperty(globalThis, owner)
      else for (const holder of [found, found?.prototype]) if (holder) Reflect.deleteProperty(holder, member)
    }
  }, newerBuiltIns())
  await page.reload()
  expect(await page.evaluate('[AbortSignal.any, Object.groupBy, [].values().map].filter(Boolean).length')).toBe(0)
  await button(page, 'Hint').click()
  await shows(page, 'Hint:')
  await tap(page, 'AC', 'S')
  await action(page, 'end').click()
  await expect.poll(() => movesOf(0)).toEqual(['play AC S', 'end'])
})
