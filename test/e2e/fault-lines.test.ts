import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { startMatch } from './support/api.ts'
import { inEachObject } from './support/released.ts'
import { serve } from './support/server.ts'

test('a logged fault names the source file and the line of each frame, in the object that threw and in its caller', async () => {
  const before = await serve()
  const { path, tokens } = await startMatch(before)
  await before.kill('SIGTERM')
  inEachObject(
    before.data,
    (database, name) => name.includes('MatchObject') && database.exec("UPDATE state SET json = '{'"),
  )

  const { url, output } = await serve({ data: before.data })
  expect((await fetch(url + path, { headers: { authorization: `Bearer ${tokens[0]}` } })).status).toBe(500)
  const logged = () => output.stderr.split('\n').find((line) => line.includes('"request.failed"'))
  await expect.poll(logged).toBeDefined()
  const { stack } = JSON.parse(logged())
  const [, file, line] = stack.join().match(/(src\/[\w/-]+\.ts):(\d+)/)
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain('JSON.parse(')
  expect(stack.join()).toContain('src/api/boundary.ts:')
  expect(stack.join()).not.toMatch(/worker\.js|chunk-/)
})
