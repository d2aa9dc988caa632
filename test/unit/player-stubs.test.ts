import { readdirSync, readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { releasingFeatures } from '../../src/api/player-stubs.ts'

test('a feature is let go of once its call has ended, however it ends', async () => {
  const [dispose, answer] = [vi.fn(), Promise.withResolvers()]
  const feature = { get: () => answer.promise, set: () => Promise.reject(new Error('Lost')), [Symbol.dispose]: dispose }
  const player = releasingFeatures({ mail: () => feature, identify: (hash) => hash })
  const asked = player.mail().get()
  await expect(player.mail().set()).rejects.toThrow('Lost')
  expect(dispose).toHaveBeenCalledTimes(1)
  answer.resolve('address')
  expect([await asked, player.identify('hash'), dispose.mock.calls.length]).toEqual(['address', 'hash', 2])
})

test('no route reaches a player by a stub that would keep its features', () => {
  const bare = /import \{[^}]*\b(findPlayer|playerAt)\b[^}]*\} from '[./]*\/objects\/ids\.ts'/
  const files = readdirSync('src/api', { recursive: true }).filter((name) => name.endsWith('.ts'))
  expect(files.filter((name) => bare.test(readFileSync(`src/api/${name}`, 'utf8')))).toEqual([])
})
