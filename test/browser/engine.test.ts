import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { bot, imagine, newMatch } from '../../src/engine/index.ts'
import { serve } from '../e2e/support/server.ts'
import { visit } from './support.ts'

function play({ bot, imagine, newMatch }) {
  const match = newMatch({ game: 'royal-towers', seed: 'browser' })
  const imagined = imagine(match.view(0), 1).playOut()
  while (match.turn) match.play(bot('standard')(match.view(match.turn.seat)))
  return [imagined, match.result, match.view(0).table]
}

test('the packaged engine plays the same match in a browser as in Node', async () => {
  const bundled = await build({ entryPoints: ['dist/engine.js'], bundle: true, globalName: 'engine', write: false })
  const page = await visit(await serve(), '/')
  const inBrowser = await page.evaluate(`${bundled.outputFiles[0].text}; (${play})(engine)`)
  expect(inBrowser).toEqual(play({ bot, imagine, newMatch }))
})
