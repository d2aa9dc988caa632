import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { sourcesIn } from '../../scripts/build/guides.mjs'

test('a server publishes an example’s sources, and nothing that running it has left', () => {
  const folder = mkdtempSync(join(tmpdir(), 'postcard-example-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const file of ['src/game.ts', '.postcard/match.sqlite', '.dev.vars', 'node_modules/a/a.js', 'cloudflare/a.js']) {
    mkdirSync(dirname(join(folder, file)), { recursive: true })
    writeFileSync(join(folder, file), '')
  }
  expect(sourcesIn(folder)).toEqual([`${folder}/src/game.ts`])
})
