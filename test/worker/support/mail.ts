import { env } from 'cloudflare:workers'
import { beforeEach, expect, inject, vi } from 'vitest'
import { newPlayerId } from '../../../src/objects/ids.ts'
import { SECOND } from '../../../src/protocol/durations.ts'
import { parseSettings } from '../../../src/protocol/settings.ts'
import { openMail, replyTo } from '../../support/mail-programs.ts'
import { eventually, nobody, ORIGIN, ok, request, signUp } from './api.ts'
import { FIXED_DEAL, seated } from './matches.ts'
import { passTime, sendsDone, useSettings } from './objects.ts'

export const EMAIL = '/v1/me/email'
export const INBOUND_SECRET = 'inbound-secret-for-tests'

/** Sets the server up for mail, through the tests' relay, in each test of the file. */
export function useMail() {
  const variables = {
    PUBLIC_URL: ORIGIN,
    SMTP_URL: `smtp://127.0.0.1:${inject('relay').port}`,
    MAIL_FROM: 'cards@postcard.test',
    MAIL_REPLY_ADDRESS: 'reply@postcard.test',
    MAIL_INBOUND_SECRET: INBOUND_SECRET,
  }
  const { settings } = parseSettings(variables)
  const changes = Object.fromEntries(Object.keys(variables).map((name) => [name, settings[name]]))
  beforeEach(async () => {
    await useSettings(newPlayerId(env), changes)
    // Each mail that the relay refuses is logged.
    const log = vi.spyOn(console, 'log').mockImplementation(() => {})
    return () => log.mockRestore()
  })
}

export function newMailbox(address = `${crypto.randomUUID()}@example.org`) {
  const url = `${inject('relay').desk}/${encodeURIComponent(address)}`
  let read = 0
  const opened = []
  const all = async () => {
    const raws = await (await fetch(url)).json()
    opened.push(...raws.slice(opened.length).map(openMail))
    return Promise.all(opened)
  }
  /** The mail that has come since this was last asked. */
  const unread = async () => {
    const mails = (await all()).slice(read)
    read += mails.length
    return mails
  }
  return {
    address,
    all,
    unread,
    subjects: async () => (await unread()).map(({ subject }) => subject),
    /** Waits for exactly one more mail. */
    next: async () => {
      await eventually(async () => expect((await all()).length).toBeGreaterThan(read))
      const mails = await unread()
      expect(mails.map(({ subject }) => subject)).toHaveLength(1)
      return mails[0]
    },
    refuse: async (code) => void (await (await fetch(url, { method: 'PUT', body: JSON.stringify(code) })).text()),
  }
}

export const codeIn = ({ link }) => link.split('#')[1]
export const confirm = (code) => nobody.post('/v1/email/confirm', { code })

export async function confirmationCode(player, mailbox = newMailbox()) {
  await ok(player.put(EMAIL, { address: mailbox.address }))
  const code = codeIn(await mailbox.next())
  await sendsDone([player.id])
  return code
}

/** Gives the player a confirmed address, and gives its mailbox. */
export async function confirmed(player, settings = {}, mailbox = newMailbox()) {
  await ok(player.patch('/v1/me/notifications', settings))
  await ok(confirm(await confirmationCode(player, mailbox)))
  return mailbox
}

export async function unsubscribeCode(player, mailbox) {
  await ok(player.post(`${EMAIL}/test`))
  return /code=(.+)>/.exec((await mailbox.next()).headers['list-unsubscribe'])[1]
}

/** A match between two players with these settings. `settle` lets time pass, and all mail go. */
export async function mailedMatch(settings = {}, match = FIXED_DEAL, names = ['Ada', 'Bo']) {
  const players = await Promise.all(names.map(signUp))
  const mailboxes = await Promise.all(players.map((player) => confirmed(player, settings)))
  const table = await seated(match, players)
  const settle = (time = 10 * SECOND) => passTime(time, [table.id, ...players.map(({ id }) => id)])
  await settle()
  return { ...table, mailboxes, adas: mailboxes[0], bos: mailboxes[1], settle }
}

export const inbound = (raw) => request('POST', '/v1/mail/inbound', { token: INBOUND_SECRET, body: raw })
export const answer = (mail, own, options) => ok(inbound(replyTo(mail, own, options)))

const anAddress = () => ({ address: newMailbox().address })
const aCode = async () => ({ code: await confirmationCode(await signUp()) })

/** What each route needs to succeed, for Ada. */
export const MAIL_BODIES = {
  'PUT /v1/me/email': anAddress,
  'POST /v1/sign-in/email': anAddress,
  'POST /v1/email/preview': aCode,
  'POST /v1/email/confirm': aCode,
}
