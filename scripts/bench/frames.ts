import { chromium } from 'playwright-core'
import { findChromium } from '../chromium.ts'
import { startPostcard } from './contenders.ts'
import { figure, report } from './report.ts'

const RECORD = 'test/released/1.0.0/kings-corners.record.json'
const SECONDS = 20
// Half as long again as a frame at 60 a second.
const LATE = 25

/** Runs in the page, and gives the gaps between the frames in which a card was in flight. */
const TIME_FRAMES = `new Promise((done) => {
  const gaps = []
  const start = performance.now()
  let last = null
  requestAnimationFrame(function frame(now) {
    if (last !== null) gaps.push(now - last)
    last = document.querySelector('[data-flying]') ? now : null
    if (now - start < ${SECONDS * 1000}) requestAnimationFrame(frame)
    else done(gaps)
  })
})`

const server = await startPostcard()
const browser = await chromium.launch({ executablePath: findChromium() })
for (const slowdown of [1, 4]) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 })
  await page.goto(`${server.url}/replay`)
  await page.getByLabel('The record’s file').setInputFiles(RECORD)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown })
  await browser.startTracing(page, { categories: ['blink.animations'] })
  await page.getByRole('button', { name: 'Play', exact: true }).click()
  const gaps = await page.evaluate<number[]>(TIME_FRAMES)
  const trace = String(await browser.stopTracing())
  await page.close()
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0)
  const late = gaps.filter((gap) => gap > LATE).length
  const uncomposited = trace.match(/"compositeFailed":[1-9]/g)?.length ?? 0
  report(
    `Cards in flight, with the CPU slowed ${slowdown} ×`,
    `${figure(rate)} frames a second, ${late} of ${gaps.length} late; ${uncomposited} animations off the compositor`,
  )
}
await browser.close()
await server.stop()
