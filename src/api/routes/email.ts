import { recipientHeaders, tagIn } from '../../mail/replies/reply-address.ts'
import { directoryFor } from '../../objects/directory/directories.ts'
import { mailboxKey } from '../../objects/directory/mailboxes.ts'
import { readLinkCode } from '../../objects/player/mail/link-codes.ts'
import type { PlayerObject } from '../../objects/player/player-object.ts'
import {
  addressBodySchema,
  emailCodeBodySchema,
  emailLinkSchema,
  emailSchema,
  unsubscribeQuerySchema,
  wrongLink,
} from '../../protocol/email.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { pushTestSchema } from '../../protocol/push.ts'
import { accept, type Outcome, type Refusal, refuse } from '../../protocol/refusal.ts'
import { mailSetupOf } from '../../runtime/mail-setup.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { type Call, ownPlayer } from '../call.ts'
import { clientAddress } from '../client-address.ts'
import { receiveReply } from '../mail-replies.ts'
import { findPlayer } from '../player-stubs.ts'
import { type Reply, replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

const own = { tag: 'Notifications', access: 'full', path: '/v1/me/email' } as const
const byLink = { tag: 'Notifications', access: 'open', method: 'POST', essential: true } as const
const takingCode = { body: emailCodeBodySchema, bodyExample: { code: 'p_example0123456789abcdef' } }
const takingAddress = { body: addressBodySchema, bodyExample: { address: 'ada@example.org' } }

function checkMailIsSetUp({ env }: Call): Refusal | null {
  return mailSetupOf(env)
    ? null
    : refuse('not-configured', 'This server sends no mail: its operator has not set SMTP_URL.')
}

async function followLink<Value>(
  { env }: Call,
  code: string,
  ask: (stub: DurableObjectStub<PlayerObject>, secret: string, player: string) => Promise<Outcome<Value>>,
): Promise<Outcome<Reply<Value>>> {
  const { player, secret } = readLinkCode(code)
  const stub = findPlayer(env, player)
  return stub ? replyWith(await ask(stub, secret, player)) : wrongLink()
}

export const EMAIL_ROUTES: Route[] = [
  route({
    ...own,
    ...takingAddress,
    id: 'setEmail',
    method: 'PUT',
    summary: 'Give an address',
    description:
      'Mails it a link, three times a day at most, and describes it. A confirmed address stands until this one is confirmed; giving that one again calls the change off.',
    answer: emailSchema,
    problems: ['not-configured'],
    handle: async (call) =>
      checkMailIsSetUp(call) ??
      replyWith(
        await ownPlayer(call)
          .mail()
          .set(call.identity, call.body.address, call.origin, clientAddress(call.request, settingsOf(call.env))),
      ),
  }),

  route({
    ...own,
    id: 'getEmail',
    method: 'GET',
    summary: 'Get your address',
    description: 'The confirmed one if there is one, and otherwise the one that waits to be confirmed.',
    answer: emailSchema,
    problems: ['not-found'],
    handle: async (call) => replyWith(await ownPlayer(call).mail().get(call.identity)),
  }),

  route({
    ...own,
    id: 'deleteEmail',
    method: 'DELETE',
    summary: 'Remove your address',
    description: 'Its replacement, its links and its reply addresses go with it.',
    status: 204,
    essential: true,
    handle: async (call) => replyWith(await ownPlayer(call).mail().remove(call.identity)),
  }),

  route({
    ...own,
    id: 'testEmail',
    price: 'test',
    method: 'POST',
    path: '/v1/me/email/test',
    summary: 'Send a test mail',
    description:
      'To the confirmed address, at once, even in quiet hours. It is tried once, and counts as one of the day’s mails.',
    answer: pushTestSchema,
    problems: ['not-found', 'not-configured'],
    handle: async (call) => checkMailIsSetUp(call) ?? replyWith(await ownPlayer(call).mail().test(call.identity)),
  }),

  route({
    ...byLink,
    ...takingCode,
    id: 'previewEmailLink',
    path: '/v1/email/preview',
    summary: 'See what a mailed link is for',
    description: 'Changes nothing. A wrong, used or expired code is 401.',
    answer: emailLinkSchema,
    handle: (call) => followLink(call, call.body.code, async (player, secret) => player.mail().readLink(secret)),
  }),

  route({
    ...byLink,
    ...takingCode,
    id: 'confirmEmail',
    path: '/v1/email/confirm',
    summary: 'Confirm an address',
    description: 'The code works once, for a day; otherwise it is 401. The address that this replaces is told.',
    status: 204,
    problems: ['address-taken'],
    handle: (call) => followLink(call, call.body.code, async (player, secret, id) => player.mail().confirm(id, secret)),
  }),

  route({
    ...byLink,
    id: 'unsubscribe',
    path: '/v1/email/unsubscribe',
    summary: 'Unsubscribe',
    description:
      'Sets `mail` to `off`. Every notification names this in `List-Unsubscribe` (RFC 8058), and its code works for as long as the address stands. The body is ignored.',
    query: unsubscribeQuerySchema,
    rawBody: { type: 'application/x-www-form-urlencoded', mostBytes: LIMITS.bodyBytes },
    bodyExample: 'List-Unsubscribe=One-Click',
    status: 204,
    handle: (call) => followLink(call, call.query.code, async (player, secret) => player.mail().unsubscribe(secret)),
  }),

  route({
    ...byLink,
    id: 'openUnsubscribePage',
    method: 'GET',
    path: '/v1/email/unsubscribe',
    summary: 'Open the page for unsubscribing',
    description: 'For a mail program that opens `List-Unsubscribe` in a browser. It changes nothing.',
    query: unsubscribeQuerySchema,
    status: 303,
    handle: async ({ origin, query }) =>
      accept({ answer: null, location: `${origin}/email#${query.code.replace(/[^\w-]/g, '')}` }),
  }),

  route({
    ...byLink,
    ...takingAddress,
    id: 'signInByEmail',
    tag: 'Signing in',
    path: '/v1/sign-in/email',
    summary: 'Ask for a code by mail',
    description:
      'The answer is the same whether or not the address is known. A confirmed one is mailed a one-time code that is good for an hour, unless it has an unused one already.',
    status: 202,
    problems: ['not-configured'],
    handle: async (call) => {
      const refusal = checkMailIsSetUp(call)
      if (refusal) return refusal
      const key = mailboxKey(call.body.address)
      await directoryFor(call.env, key).askForSignIn(key)
      return accept({ answer: null })
    },
  }),

  route({
    id: 'receiveMail',
    method: 'POST',
    path: '/v1/mail/inbound',
    tag: 'Server',
    summary: 'Hand over a reply',
    description:
      'For the operator’s mail server: one raw RFC 5322 message of up to 1 MiB, with its reply address in `To`, `Cc` or `Delivered-To`. The answer is the same whether or not it plays. After 429 or 5xx, send it again later.',
    access: 'mail-server',
    rawBody: { type: 'message/rfc822', mostBytes: LIMITS.mailBytes },
    bodyExample: 'To: reply+TAG@example.org\r\n\r\nplay 7h n, end\r\n',
    status: 202,
    problems: ['not-configured'],
    handle: async ({ env, bytes }) =>
      (await receiveReply(env, tagIn(recipientHeaders(bytes)), async () => bytes)) ?? accept({ answer: null }),
  }),
]
