import { listDurableObjectIds, runInDurableObject } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { describe, expect, test, vi } from 'vitest'
import { DAY, HOUR, MINUTE } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, nobody, ORIGIN, ok, request, signUp } from './support/api.ts'
import {
  codeIn,
  confirm,
  confirmationCode,
  confirmed,
  EMAIL,
  inbound,
  newMailbox,
  unsubscribeCode,
  useMail,
} from './support/mail.ts'
import { FIXED_DEAL, seated } from './support/matches.ts'
import { passTime, rows, sendsDone, stopTheClock } from './support/objects.ts'
import { tryCode } from './support/sign-in.ts'

stopTheClock()

const askToSignIn = (address) => nobody.post('/v1/sign-in/email', { address })

test('a server with no relay says so, and refuses what needs one', async () => {
  const [ada, body] = [await signUp(), { address: 'ada@example.org' }]
  expect(await ok(nobody.get('/v1/server'))).toMatchObject({ mail: false, mailReplies: false })
  for (const asked of [ada.put(EMAIL, body), ada.post(`${EMAIL}/test`), askToSignIn(body.address), inbound('')]) {
    expect(await codeOf(asked)).toBe('not-configured')
  }
})

describe('an address', () => {
  useMail()

  test('gets nothing but its confirmation, whose link names the player and works once', async () => {
    const [ada, mailbox] = [await signUp('Ada'), newMailbox()]
    const { address } = mailbox
    expect(await codeOf(ada.get(EMAIL))).toBe('not-found')
    expect(await ok(ada.put(EMAIL, { address }))).toEqual({
      address,
      confirmed: false,
      failingSince: null,
      outbox: 'waiting',
      replacement: null,
      replacementFailingSince: null,
    })
    const mail = await mailbox.next()
    expect(mail.text).toContain('the player “Ada” at postcard.test')
    expect(mail.link).toMatch(`${ORIGIN}/email#`)

    const { id } = await seated(FIXED_DEAL, [ada])
    await ok(askToSignIn(address))
    await passTime(HOUR, [id, ada.id])
    expect(await mailbox.unread()).toEqual([])

    const code = codeIn(mail)
    expect(await ok(nobody.post('/v1/email/preview', { code }))).toEqual({
      action: 'confirm',
      address,
      player: ada.id,
      name: 'Ada',
    })
    expect((await Promise.all([codeOf(confirm(code)), codeOf(confirm(code))])).sort()).toEqual([204, 'unauthenticated'])
    expect(await ok(ada.get(EMAIL))).toMatchObject({ address, confirmed: true })
  })

  test('is not confirmed by a link that is a day old, changed, or for an address given earlier', async () => {
    const ada = await signUp()
    const [earlier, code] = [await confirmationCode(ada), await confirmationCode(ada)]
    for (const wrong of [earlier, `${code}0`, code.slice(0, 45), 'nonsense'])
      expect(await codeOf(confirm(wrong))).toBe('unauthenticated')
    vi.setSystemTime(Date.now() + DAY)
    expect(await codeOf(confirm(code))).toBe('unauthenticated')
  })

  test('given twice is sent the same link', async () => {
    const [ada, mailbox] = [await signUp(), newMailbox()]
    expect(await confirmationCode(ada, mailbox)).toBe(await confirmationCode(ada, mailbox))
  })

  test.for([
    'a@b.org\r\nBcc: c@d.org',
    'a@b.org, c@d.org',
    'Ada <a@b.org>',
    'ada',
    'a@b',
    'ädä@b.org',
    'a%b.org@c.org',
  ])('such as %j is refused', async (address) => {
    const { body } = await (await signUp()).put(EMAIL, { address })
    expect(body.errors).toEqual([{ pointer: '/address', detail: expect.stringContaining('one mail address') }])
  })

  test('is trimmed, and its domain is made plain', async () => {
    const { address } = await ok((await signUp()).put(EMAIL, { address: " Ada.O'Neil@Bücher.Example " }))
    expect(address).toBe("Ada.O'Neil@xn--bcher-kva.example")
  })

  test.for([
    ['removes it', (ada) => ok(ada.delete(EMAIL))],
    ['replaces it', (ada) => confirmed(ada)],
    ['deletes their account', (ada) => ok(ada.delete('/v1/me'))],
  ])('is one player’s, in any letter case, until that player %s', async ([, giveUp]) => {
    const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
    const { address } = await confirmed(ada)
    const code = await confirmationCode(bo, newMailbox(address.replace(/.*@/, (local) => local.toUpperCase())))
    expect(await codeOf(confirm(code))).toBe('address-taken')
    await giveUp(ada)
    await passTime(MINUTE, [ada.id])
    await ok(confirm(code))
  })

  test('stands until its replacement is confirmed, and is then told, and forgotten', async () => {
    const [ada, next] = [await signUp(), newMailbox()]
    const old = await confirmed(ada)
    const code = await confirmationCode(ada, next)
    expect(await ok(ada.get(EMAIL))).toMatchObject({ address: old.address, confirmed: true, replacement: next.address })
    await unsubscribeCode(ada, old)
    await ok(confirm(code))
    expect((await old.next()).subject).toBe('Your address for Postcard has changed')
    expect(await ok(ada.get(EMAIL))).toMatchObject({ address: next.address, confirmed: true, replacement: null })
    await passTime(MINUTE, [ada.id])
    expect(JSON.stringify(await rows(ada.id, 'SELECT json FROM endpoints'))).not.toContain(old.address)
  })

  test('that is confirmed, given again, calls off its replacement', async () => {
    const ada = await signUp()
    const { address } = await confirmed(ada)
    const code = await confirmationCode(ada)
    expect(await ok(ada.put(EMAIL, { address }))).toMatchObject({ confirmed: true, replacement: null })
    expect(await codeOf(confirm(code))).toBe('unauthenticated')
  })

  test('is sent three confirmations a day from one network address, whoever asks and however it is tagged; a player asks for three', async () => {
    const name = crypto.randomUUID()
    const put = async (player, address = newMailbox().address) => codeOf(player.put(EMAIL, { address }))
    const spellings = [name, `${name}+a`, name.toUpperCase(), name.replace('-', '.-')].map(
      (local) => `${local}@example.org`,
    )
    const [ada, byOthers, byAda] = [await signUp(), [], []]
    for (const address of spellings) {
      byOthers.push(await put(await signUp(), address))
      byAda.push(await put(ada))
    }
    expect([byOthers, byAda]).toEqual(Array(2).fill([200, 200, 200, 'rate-limited']))
    vi.setSystemTime(Date.now() + DAY)
    expect(await put(ada, spellings[0])).toBe(200)
  })

  test('is unsubscribed by one POST with no token, and not by opening the link', async () => {
    const ada = await signUp()
    const code = await unsubscribeCode(ada, await confirmed(ada))
    const path = `/v1/email/unsubscribe?code=${code}`
    const mode = async () => (await ok(ada.get('/v1/me/notifications'))).mail
    expect((await nobody.get(path)).headers.get('location')).toBe(`${ORIGIN}/email#${code}`)
    expect([await codeOf(nobody.post(`${path}0`)), await codeOf(confirm(code)), await mode()]).toEqual([
      'unauthenticated',
      'unauthenticated',
      'turns',
    ])
    for (let click = 0; click < 2; click++) await ok(request('POST', path, { body: 'List-Unsubscribe=One-Click' }))
    expect(await mode()).toBe('off')
  })
})

describe('signing in by mail', () => {
  useMail()

  async function mailedCode(mailbox) {
    await ok(askToSignIn(mailbox.address.toUpperCase()))
    const mail = await mailbox.next()
    expect(mail.text).toContain(`    ${codeIn(mail)}\n`)
    return codeIn(mail)
  }

  test('gives a code that works once, even with mail off and in quiet hours', async () => {
    const ada = await signUp()
    const code = await mailedCode(await confirmed(ada, { mail: 'off', quietHours: { from: '11:00', to: '13:00' } }))
    const { token } = await ok(tryCode(code))
    expect((await ok(clientFor(token).get('/v1/me'))).id).toBe(ada.id)
    expect(await codeOf(tryCode(code))).toBe('unauthenticated')
  })

  test('ends with the address, and so does a code that was sent', async () => {
    const ada = await signUp()
    const mailbox = await confirmed(ada)
    const code = await mailedCode(mailbox)
    await ok(ada.delete(EMAIL))
    expect(await codeOf(tryCode(code))).toBe('unauthenticated')
    await ok(askToSignIn(mailbox.address))
    await sendsDone([ada.id])
    expect(await mailbox.unread()).toEqual([])
  })

  test('sends one an hour however often it is asked, and the latest always works', async () => {
    const ada = await signUp()
    const mailbox = await confirmed(ada)
    for (let minutes = 0; minutes < 175; minutes += 25) {
      for (const asked of [askToSignIn(mailbox.address), askToSignIn(mailbox.address)])
        expect(await codeOf(asked)).toBe(202)
      await passTime(25 * MINUTE, [ada.id])
    }
    const mails = await mailbox.unread()
    expect(mails).toHaveLength(3)
    await ok(nobody.post('/v1/sign-in/code', { code: codeIn(mails[2]), name: 'Phone' }))
    await mailedCode(mailbox)
  })

  test('answers 202 for an unknown address, and stores nothing', async () => {
    const changes = async () => {
      const count = (_, { storage }) =>
        storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'mails_sent'").toArray().length &&
        storage.sql.exec('SELECT 1 FROM mails_sent').toArray().length
      const ids = await listDurableObjectIds(env.DIRECTORY)
      const counts = await Promise.all(ids.map((id) => runInDurableObject(env.DIRECTORY.get(id), count)))
      return counts.reduce((sum, one) => sum + one, 0)
    }
    const before = await changes()
    expect(await codeOf(askToSignIn(newMailbox().address))).toBe(202)
    expect(await changes()).toBe(before)
  })

  test('after an outage of the relay gives a code with its whole ten minutes', async () => {
    const ada = await signUp()
    const mailbox = await confirmed(ada)
    await mailbox.refuse(421)
    await ok(askToSignIn(mailbox.address))
    await passTime(12 * MINUTE, [ada.id])
    await mailbox.refuse(null)
    await passTime(10 * MINUTE, [ada.id])
    await ok(tryCode(codeIn(await mailbox.next())))
  })

  test('is another way in once the address is confirmed, so the last token may go', async () => {
    const ada = await signUp()
    const code = await confirmationCode(ada)
    expect(await codeOf(ada.delete('/v1/me/tokens/current'))).toBe('last-token')
    await ok(confirm(code))
    await ok(ada.delete('/v1/me/tokens/current'))
  })
})
