import { connect } from 'cloudflare:sockets'
import { type Content, type FooterLink, htmlOf, textOf } from '../../../mail/layout.ts'
import { formatMail } from '../../../mail/mime.ts'
import { type RelayResult, UNREACHABLE } from '../../../mail/relay-answers.ts'
import { sendBySmtp } from '../../../mail/smtp.ts'
import type { MailSetup } from '../../../runtime/mail-setup.ts'
import type { Env } from '../../env.ts'

export interface OutgoingMail {
  /** The same for each try, so that a mail program can tell a repeat. */
  id: string
  to: string
  content: Content
  /** Whether it answers a mail of the player's. */
  isAnswer?: boolean
  replyTo?: string | null
  /** The code that turns mail off. Only notifications have one. */
  unsubscribe?: string
}

function headersOf(
  { id, isAnswer, replyTo, unsubscribe }: OutgoingMail,
  { from, origin }: MailSetup,
): Record<string, string> {
  return {
    Date: new Date().toUTCString().replace('GMT', '+0000'),
    'Message-ID': `<${id}@${from.address.split('@')[1]}>`,
    'Auto-Submitted': isAnswer ? 'auto-replied' : 'auto-generated',
    // Exchange heeds this, and not the line above.
    'X-Auto-Response-Suppress': 'All',
    ...(replyTo && { 'Reply-To': replyTo }),
    ...(unsubscribe && {
      'List-Unsubscribe': `<${origin}/v1/email/unsubscribe?code=${unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    }),
  }
}

function linksOf({ unsubscribe }: OutgoingMail, { origin }: MailSetup): FooterLink[] {
  if (!unsubscribe) return []
  return [
    { label: 'Settings', url: `${origin}/settings` },
    { label: 'Unsubscribe', url: `${origin}/email#${unsubscribe}` },
  ]
}

function open({ OPERATOR_NETWORK }: Env, { relay }: MailSetup): Socket | null {
  const options = { secureTransport: relay.secure ? 'on' : 'off', allowHalfOpen: false }
  const address = `${relay.host}:${relay.port}`
  try {
    return OPERATOR_NETWORK ? OPERATOR_NETWORK.connect(address, options) : connect(address, options)
  } catch {
    return null
  }
}

/** One attempt, on a connection of its own. */
export async function sendMail(
  env: Env,
  setup: MailSetup,
  mail: OutgoingMail,
  timeout: AbortSignal,
): Promise<RelayResult> {
  const { from, origin, relay } = setup
  const { to, content } = mail
  const links = linksOf(mail, setup)
  const parts = { text: textOf(content, links), html: htmlOf(content, links) }
  const data = formatMail({ from, to, subject: content.subject, ...parts, headers: headersOf(mail, setup) })
  const socket = open(env, setup)
  if (!socket) return UNREACHABLE
  // A failure shows in the reading too.
  for (const state of [socket.opened, socket.closed]) state.catch(() => {})
  const client = new URL(origin).hostname.replace(/^\[/, '[IPv6:').replace(/^[\d.]+$/, '[$&]')
  const result = await sendBySmtp(socket, relay, { client, from: from.address, to, data }, timeout)
  socket.close().catch(() => {})
  return result
}
