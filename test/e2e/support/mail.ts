import { expect, onTestFinished, vi } from 'vitest'
import { Postcard } from '../../../src/client/index.ts'
import { openMail } from '../../support/mail-programs.ts'
import { startRelay } from '../../support/smtp-relay.ts'
import { serve } from './server.ts'

export const INBOUND_SECRET = 'inbound-secret-for-tests'

export async function newRelay(options) {
  const relay = await startRelay(options)
  onTestFinished(relay.close)
  return relay
}

export const mailSettings = (smtpUrl) => ({
  PUBLIC_URL: 'https://postcard.test',
  SMTP_URL: smtpUrl,
  MAIL_FROM: 'Card Club <cards@postcard.test>',
  MAIL_REPLY_ADDRESS: 'reply@postcard.test',
  MAIL_INBOUND_SECRET: INBOUND_SECRET,
})

export const asEnvironment = (settings) =>
  Object.fromEntries(Object.entries(settings).map(([name, value]) => [`POSTCARD_${name}`, String(value)]))

/** `postcard serve`, sending through this relay. */
export async function serveWithMail(
  relay,
  { smtpUrl = `smtp://127.0.0.1:${relay.port}`, settings, env, ...rest } = {},
) {
  const variables = { ...asEnvironment({ ...mailSettings(smtpUrl), ...settings }), ...env }
  return { ...(await serve({ env: variables, flags: ['--no-rate-limits'], ...rest })), relay }
}

export function mailboxAt({ mails }, address) {
  const all = () => mails.filter(({ to }) => to === address)
  let read = 0
  return {
    address,
    hasUnread: () => all().length > read,
    async next() {
      await vi.waitFor(() => expect(all().length).toBeGreaterThan(read), { timeout: 30_000, interval: 10 })
      return openMail(all()[read++].raw)
    },
  }
}

export async function playerWithMail(server, name, settings = {}) {
  const anyone = new Postcard({ url: server.url })
  const { token, player } = await anyone.signUp(name)
  const [client, mailbox] = [anyone.withToken(token), mailboxAt(server.relay, `${name.toLowerCase()}@example.org`)]
  await client.mail.setAddress(mailbox.address)
  await anyone.mail.confirm((await mailbox.next()).link.split('#')[1])
  await client.notifications.update(settings)
  return { ...player, token, client, mailbox }
}

export async function matchBetween(host, guest, settings) {
  const { id, invite } = await host.client.matches.create(settings)
  await guest.client.matches.join(id, { invite: invite.code })
  return id
}
