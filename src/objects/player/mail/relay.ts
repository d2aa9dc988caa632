import { connect } from 'cloudflare:sockets'
import { type Content, type FooterLink, htmlOf, textOf } from '../../../mail/layout.ts'
import { type RelayResult, UNREACHABLE } from '../../../mail/relay-answers.ts'
import type { Connection } from '../../../mail/wire.ts'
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

function headersOf({ id, isAnswer, unsubscribe }: OutgoingMail, { from, origin }: MailSetup): Record<string, string> {
  return {
    'Message-ID': `<${id}@${from.address.split('@')[1]}>`,
    'Auto-Submitted': isAnswer ? 'auto-replied' : 'auto-generated',
    // Exchange heeds this, and not the line above.
    'X-Auto-Response-Suppress': 'All',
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

const TRANSPORTS = { 'at-once': 'on', starttls: 'starttls', none: 'off' } as const

function open({ OPERATOR_NETWORK }: Env, { relay }: MailSetup): Socket | null {
  const options = { secureTransport: TRANSPORTS[relay.tls], allowHalfOpen: false }
  const address = `${relay.host}:${relay.port}`
  try {
    return OPERATOR_NETWORK ? OPERATOR_NETWORK.connect(address, options) : connect(address, options)
  } catch {
    return null
  }
}

/** STARTTLS gives a new socket, which is then the one to close. */
function tracked(socket: Socket, sockets: Socket[]): Connection {
  sockets.push(socket)
  // A failure shows in the reading too.
  for (const state of [socket.opened, socket.closed]) state.catch(() => {})
  return { readable: socket.readable, writable: socket.writable, startTls: () => tracked(socket.startTls(), sockets) }
}

/** One attempt, on a connection of its own. */
export async function sendMail(
  env: Env,
  setup: MailSetup,
  mail: OutgoingMail,
  timeout: AbortSignal,
): Promise<RelayResult> {
  const { sendBySmtp } = await import('../../../mail/smtp.ts')
  const { from, origin, relay } = setup
  const { to, content } = mail
  const links = linksOf(mail, setup)
  const parts = { subject: content.subject, text: textOf(content, links), html: htmlOf(content, links) }
  const whole = { from, to, replyTo: mail.replyTo ?? undefined, ...parts, headers: headersOf(mail, setup) }
  const name = new URL(origin).hostname.replace(/^\[/, '[IPv6:').replace(/^[\d.]+$/, '[$&]')
  const socket = open(env, setup)
  if (!socket) return UNREACHABLE
  const sockets: Socket[] = []
  try {
    return await sendBySmtp(tracked(socket, sockets), relay, name, whole, timeout)
  } finally {
    sockets
      .at(-1)
      ?.close()
      .catch(() => {})
  }
}
