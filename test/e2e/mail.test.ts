import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { convertV4MiniflareOptions, Miniflare } from 'miniflare'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { keenReply, message, PROGRAMS, replyTo } from '../support/mail-programs.ts'
import { newCertificate } from './support/certificate.ts'
import { INBOUND_SECRET, mailSettings, matchBetween, newRelay, playerWithMail, serveWithMail } from './support/mail.ts'
import { tempFolder } from './support/server.ts'

const PASSWORD = 'p@ss/wörd#1'
const withPassword = (scheme, port, password = PASSWORD) =>
  `${scheme}://club:${encodeURIComponent(password)}@127.0.0.1:${port}`
/** What a relay needs to speak each scheme's kind of TLS. */
const TLS = { smtps: { secure: true }, smtp: { disabledCommands: [] } }
const ADA_STARTS = { game: 'kings-corners', practice: { seed: 'mail', firstSeat: 0 } }

/** Hands a message over with the script that docs/mail.md gives to Postfix. Gives its exit code. */
function pipeFromDocs(server, secret = INBOUND_SECRET) {
  const [folder, page] = [tempFolder(), readFileSync('docs/mail.md', 'utf8')]
  writeFileSync(join(folder, 'header'), `Authorization: Bearer ${secret}\n`)
  const script = /^#!\/bin\/sh\n.*?(?=```)/ms
    .exec(page)[0]
    .replace('http://127.0.0.1:8787', server.url)
    .replace('/etc/postcard/inbound-header', join(folder, 'header'))
  return async (raw) => {
    const child = execFile('sh', ['-c', script])
    child.stdin.end(raw)
    return (await once(child, 'exit'))[0]
  }
}

test.for([{ game: 'kings-corners', options: { maxDeals: 2, handSize: 4 } }, { game: 'royal-towers' }])(
  'two people play $game to its end by mail alone, with every mail program',
  { timeout: 240_000 },
  async (settings) => {
    const server = await serveWithMail(await newRelay(), { settings: { MAILS_PER_DAY: 1000 } })
    const players = await Promise.all(['Ada', 'Bo'].map((name) => playerWithMail(server, name, { playByMail: true })))
    const id = await matchBetween(...players, { ...settings, practice: { seed: 'mail', firstSeat: 0 } })
    const [pipe, programs, written] = [pipeFromDocs(server), Object.keys(PROGRAMS), []]

    async function answerUntilTheEnd({ mailbox }) {
      for (;;) {
        const mail = await mailbox.next()
        if (mail.subject.startsWith('The match is over')) return
        expect(mail.subject).toMatch(/^Your turn/)
        const move = keenReply(mail, written.length)
        const program = programs[written.push(move) % programs.length]
        expect(await pipe(replyTo(mail, move.toLowerCase(), { program }))).toBe(0)
      }
    }
    await Promise.all(players.map(answerUntilTheEnd))

    const { matches } = players[0].client
    const made = (await matches.events(id).all()).filter(({ type }) => type === 'move.made')
    expect(made.map(({ data }) => data.notation)).toEqual(written)
    expect(written.length).toBeGreaterThan(programs.length)
    expect((await matches.get(id)).status).toBe('finished')
  },
)

test('the script for Postfix refuses an oversized message for good, and has any other failure tried again', async () => {
  const server = await serveWithMail(await newRelay())
  const raw = message('reply@postcard.test', { text: 'end' })
  expect(await pipeFromDocs(server)(raw.padEnd(2 ** 21, 'x'))).toBe(65)
  expect(await pipeFromDocs(server, 'not-the-right-secret')(raw)).toBe(75)
  await server.kill('SIGTERM')
  expect(await pipeFromDocs(server)(raw)).toBe(75)
})

test('a turn’s mail outlasts a relay that is down and a server that is killed', async () => {
  const relay = await newRelay()
  const server = await serveWithMail(relay)
  const [ada, bo] = [await playerWithMail(server, 'Ada'), await playerWithMail(server, 'Bo')]
  await relay.close()
  await matchBetween(ada, bo, ADA_STARTS)
  await vi.waitFor(async () => expect((await ada.client.mail.address()).failingSince).not.toBeNull(), 30_000)
  await server.kill('SIGKILL')
  const mended = await newRelay()
  await serveWithMail(mended, { data: server.data })
  await vi.waitFor(() => expect(mended.mails.map(({ to }) => to)).toEqual([ada.mailbox.address]), 40_000)
})

describe('the relay’s password', () => {
  /** Has a confirmation sent, and gives the server's log once that has failed. */
  async function logOfFailure(server) {
    const anyone = new Postcard({ url: server.url })
    await anyone.withToken((await anyone.signUp('Ada')).token).mail.setAddress('ada@example.org')
    const log = () => server.output.stdout + server.output.stderr
    await vi.waitFor(() => expect(log()).toContain('mail.unsent'), 30_000)
    return log()
  }

  test.for([
    ['smtps', 'LOGIN', '127.0.0.1', 'IP'],
    ['smtp', 'PLAIN', 'localhost', 'DNS'],
  ])('goes by %s:// and %s to %s, which NODE_EXTRA_CA_CERTS vouches for', async ([scheme, method, host, kind]) => {
    const { file, key, cert } = newCertificate(`${kind}:${host}`)
    const relay = await newRelay({ ...TLS[scheme], key, cert, authOptional: false, authMethods: [method] })
    const server = await serveWithMail(relay, {
      smtpUrl: withPassword(scheme, relay.port).replace('127.0.0.1', host),
      env: { NODE_EXTRA_CA_CERTS: file },
      flags: ['--private-webhooks', 'deny'],
    })
    await playerWithMail(server, 'Ada')
    expect(relay.logins).toEqual([{ username: 'club', password: PASSWORD, method, secure: true }])
    expect(relay.mails.map(({ secure }) => secure)).toEqual([true])
  })

  test.for([
    ['smtps', 'nobody vouches for', 'IP:127.0.0.1', false],
    ['smtps', 'is another host’s', 'DNS:relay.test', true],
    ['smtp', 'nobody vouches for', 'IP:127.0.0.1', false],
    ['smtp', 'is another host’s', 'DNS:relay.test', true],
  ])('is kept by %s:// from a relay whose certificate %s', async ([scheme, , name, isTrusted]) => {
    const { file, key, cert } = newCertificate(name)
    const relay = await newRelay({ ...TLS[scheme], key, cert })
    const env = { NODE_EXTRA_CA_CERTS: isTrusted ? file : '' }
    const server = await serveWithMail(relay, { smtpUrl: withPassword(scheme, relay.port), env })
    expect(await logOfFailure(server)).toContain('its certificate is not trusted')
    expect([relay.logins, relay.mails]).toEqual([[], []])
  })

  test('is kept from a relay that answers without TLS', async () => {
    const heard = []
    const plain = createServer((socket) => {
      socket.on('data', (bytes) => heard.push(bytes.toString('latin1'))).on('error', () => {})
      socket.write('220 Ready\r\n250-Hello\r\n250 AUTH PLAIN\r\n')
    })
    await once(plain.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void plain.close())
    await logOfFailure(await serveWithMail(null, { smtpUrl: withPassword('smtps', plain.address().port) }))
    const TLS_HANDSHAKE = '\x16\x03'
    await vi.waitFor(() => expect(heard.join('').slice(0, 2)).toBe(TLS_HANDSHAKE))
    expect(heard.join('')).not.toMatch(/EHLO|AUTH/)
  })

  test('that is wrong is named as the cause in the log, and not shown there', async () => {
    const { file, key, cert } = newCertificate()
    const relay = await newRelay({ secure: true, key, cert })
    const smtpUrl = withPassword('smtps', relay.port, 'wrong')
    const log = await logOfFailure(await serveWithMail(relay, { smtpUrl, env: { NODE_EXTRA_CA_CERTS: file } }))
    expect(log).toContain('The mail relay answered 535 to the password.')
    expect(log).not.toContain('wrong')
  })
})

test('as Cloudflare would run it, the Worker sends by connect() and plays what comes to email()', async () => {
  const relay = await newRelay()
  const { objects, vars, ...compatibility } = JSON.parse(readFileSync('dist/worker.json', 'utf8'))
  const modules = ['worker.js', ...readdirSync('dist/worker').map((name) => `worker/${name}`)]
  const options = convertV4MiniflareOptions({
    ...compatibility,
    modulesRoot: 'dist',
    modules: modules.map((name) => ({ type: name.endsWith('.js') ? 'ESModule' : 'Data', path: join('dist', name) })),
    durableObjects: Object.fromEntries(
      objects.map(({ binding, className }) => [binding, { className, useSQLite: true }]),
    ),
    bindings: { ...vars, ...mailSettings(`smtp://127.0.0.1:${relay.port}`), MAIL_INBOUND_SECRET: '' },
    unsafeTriggerHandlers: true,
    cf: false,
  })
  const platform = new Miniflare(options)
  onTestFinished(() => platform.dispose())
  const server = { url: (await platform.ready).origin, relay }
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map((name) => playerWithMail(server, name, { playByMail: true })))
  await matchBetween(ada, bo, ADA_STARTS)
  const mail = await ada.mailbox.next()
  const envelope = new URLSearchParams({ from: ada.mailbox.address, to: mail.replyTo })
  const routed = await fetch(`${server.url}/cdn-cgi/local/email?${envelope}`, {
    method: 'POST',
    body: replyTo(mail, 'end'),
  })
  expect(routed.status).toBe(200)
  expect((await bo.mailbox.next()).text).toContain('Ada ended the turn.')
})
