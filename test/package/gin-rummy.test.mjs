// examples/gin-rummy, copied away from this repository and installed on the packed tarball.
import assert from 'node:assert/strict'
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { before, describe, test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { commandIn, dryRun, newFolder, npmInstall, ROOT, run, serve, tarball } from './support.mjs'

const FLAGS = ['--games', 'games.ts', '--no-rate-limits']
const INBOUND_SECRET = 'inbound-secret-for-tests'

// Ada holds three melds and a king, and Bo can lay off 4C and 5C. Then come the upcard and the top of the stock.
const DECK = 'AC 2C 3C 7D 7H 7S 9S 10S JS KD  2D 3D 4D QC QD QH 4C 5C 9H KH  6H 8D 4S'.split(/ +/)
const FIXED_DEAL = { game: 'gin-rummy', options: { maxDeals: 1 }, practice: { seed: 'gin', firstSeat: 0, deck: DECK } }

const folder = newFolder()
const importInstalled = () => import(pathToFileURL(join(folder, 'installed.mjs')))
const INSTALLED = "export { Postcard } from 'postcard/client'\nexport { tsImport } from 'tsx/esm/api'"

/** This Node may be too old to read TypeScript. */
async function importHelper(path) {
  const { tsImport } = await importInstalled()
  return tsImport(pathToFileURL(join(ROOT, path)).href, import.meta.url)
}

async function signUp(url, name) {
  const { Postcard } = await importInstalled()
  const { token } = await new Postcard({ url }).signUp(name)
  return Object.assign(new Postcard({ url, token }), { token })
}

async function dealFixed(ada, bo) {
  const { id, invite } = await ada.matches.create(FIXED_DEAL)
  await bo.matches.join(id, { invite: invite.code })
  return id
}

describe('Gin Rummy', () => {
  before(() => {
    const filter = (path) => !['node_modules', 'package-lock.json', '.postcard', 'cloudflare'].includes(basename(path))
    cpSync(join(ROOT, 'examples/gin-rummy'), folder, { recursive: true, filter })
    npmInstall(folder, tarball())
    writeFileSync(join(folder, 'installed.mjs'), INSTALLED)
  })

  test('passes its own tests and its type check', () => {
    const files = readdirSync(join(folder, 'test')).map((name) => readFileSync(join(folder, 'test', name), 'utf8'))
    assert.match(run(folder, 'npm', 'test'), new RegExp(`pass ${files.join('\n').match(/^test\(/gm).length}\n`))
    run(folder, 'npm', 'run', 'typecheck')
  })

  test('is played to 100 over HTTP, and its record verifies', async (context) => {
    const { url, stop } = await serve(context, folder, FLAGS)
    const { matches } = await signUp(url, 'Ada')
    const { id } = await matches.create({ game: 'gin-rummy', bots: ['standard'], practice: { seed: 'to 100' } })
    let match = await matches.waitForTurn(id)
    for (; match.turn; match = await matches.waitForTurn(id))
      await matches.play(match, (await matches.advice(id)).moves)
    const winner = match.table.scores[match.result.winners[0]]
    assert.ok(winner.points >= 100 && winner.bonus >= 125, JSON.stringify(match.table.scores))

    const record = await matches.record(id)
    writeFileSync(join(folder, 'match.json'), JSON.stringify(record))
    const verdict = run(folder, commandIn(folder), 'verify', 'match.json', '--games', 'games.ts')
    assert.match(verdict, new RegExp(`${record.moves.length} legal moves`))
    assert.equal(await stop(), '')
  })

  test('is played by mail, with a meld written with commas', async (context) => {
    const { startRelay } = await importHelper('test/support/smtp-relay.ts')
    const { openMail, replyTo } = await importHelper('test/support/mail-programs.ts')
    const relay = await startRelay()
    context.after(relay.close)
    const { url } = await serve(context, folder, FLAGS, {
      POSTCARD_PUBLIC_URL: 'https://postcard.test',
      POSTCARD_SMTP_URL: `smtp://127.0.0.1:${relay.port}`,
      POSTCARD_MAIL_FROM: 'cards@postcard.test',
      POSTCARD_MAIL_REPLY_ADDRESS: 'reply@postcard.test',
      POSTCARD_MAIL_INBOUND_SECRET: INBOUND_SECRET,
    })

    async function nextMail(name) {
      for (let waited = 0; waited < 60_000; waited += 20) {
        const at = relay.mails.findIndex(({ to }) => to === `${name.toLowerCase()}@example.org`)
        if (at >= 0) return openMail(relay.mails.splice(at, 1)[0].raw)
        await sleep(20)
      }
      assert.fail(`No mail came for ${name}.`)
    }
    async function playerWithMail(name) {
      const player = await signUp(url, name)
      await player.mail.setAddress(`${name.toLowerCase()}@example.org`)
      await player.mail.confirm((await nextMail(name)).link.split('#')[1])
      await player.notifications.update({ playByMail: true })
      return player
    }
    async function answer(name, expected, text) {
      const mail = await nextMail(name)
      assert.match(mail.text, expected)
      const headers = { Authorization: `Bearer ${INBOUND_SECRET}`, 'Content-Type': 'message/rfc822' }
      assert.ok((await fetch(`${url}/v1/mail/inbound`, { method: 'POST', headers, body: replyTo(mail, text) })).ok)
    }

    const ada = await playerWithMail('Ada')
    const id = await dealFixed(ada, await playerWithMail('Bo'))
    await answer('Ada', /Your deadwood is 10/, 'Pass')
    await answer('Bo', /passed the upcard/, 'take, discard KH')
    await answer('Ada', /discarded KH/, 'draw')
    await answer('Ada', /knock KD/, 'Meld 7d, 7h, 7s, knock kd')
    const last = await nextMail('Bo')
    assert.match(last.text, /Ada scored 7 points/)
    const { showdown } = (await ada.matches.get(id)).table
    assert.deepEqual(showdown.knock.melds[0], ['7D', '7H', '7S'])
    assert.deepEqual(showdown.defence.laidOff, ['4C', '5C'])
  })

  test('is played in Chromium, with a meld whose cards are picked', async (context) => {
    const { findChromium } = await importHelper('scripts/chromium.ts')
    const { url } = await serve(context, folder, FLAGS)
    const [ada, bo] = [await signUp(url, 'Ada'), await signUp(url, 'Bo')]
    const id = await dealFixed(ada, bo)
    const browser = await chromium.launch({ executablePath: findChromium() })
    context.after(() => browser.close())
    const localStorage = [{ name: 'postcard:token', value: ada.token }]
    const page = await browser.newPage({
      viewport: { width: 360, height: 740 },
      reducedMotion: 'reduce',
      storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    })
    page.setDefaultTimeout(60_000)
    const faults = []
    page.on('pageerror', ({ message }) => faults.push(message))
    const shows = (text) => page.getByText(text).first().waitFor()
    const press = (move) => page.locator(`[data-move="${move}"]`).click()
    async function pick(...handles) {
      for (const handle of handles) await page.locator(`[data-source="${handle}"]`).click({ position: { x: 8, y: 14 } })
    }

    await page.goto(`${url}/m/${id}`)
    await shows('Your deadwood is 10')
    await pick('pile:discards')
    await press('take')
    await pick('AC', '2C', '7D')
    await press('meld')
    await shows('A meld is three or more cards')
    await pick('7D', '3C')
    await press('meld')
    await shows('Your meld')
    await pick('KD')
    await press('knock KD')
    await shows('scored 13 points for the knock')

    const made = (await ada.matches.events(id).all()).filter(({ type }) => type === 'move.made')
    assert.deepEqual(
      made.map(({ data }) => data.notation),
      ['take', 'meld AC 2C 3C', 'knock KD'],
    )
    assert.deepEqual(faults, [])
  })

  test('is built into a Worker that wrangler would deploy', () => {
    run(folder, 'npm', 'run', 'build')
    assert.match(dryRun(join(folder, 'cloudflare')), /--dry-run: exiting now/)
  })
})
