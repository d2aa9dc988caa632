import * as z from 'zod'
import { addressSchema } from './email.ts'

/** A reply address is this mailbox with a `+` and a tag of 30 characters, and a local part may have 64. */
const LONGEST_REPLY_MAILBOX = 33

export interface Relay {
  host: string
  port: number
  /** `starttls` is insisted on: a relay that will not speak it is sent nothing. */
  tls: 'at-once' | 'starttls' | 'none'
  login: { user: string; password: string } | null
}

export interface NamedAddress {
  name: string
  address: string
}

const LOOPBACK = /^(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|\[::1\])$/i
const TLS_PORT = 465

function relayOf(text: string): Relay | null {
  if (!/^smtps?:\/\/[^/?#]+\/?$/.test(text)) return null
  try {
    const { protocol, hostname, port, username, password } = new URL(text)
    const login =
      username || password ? { user: decodeURIComponent(username), password: decodeURIComponent(password) } : null
    const number = Number(port || (protocol === 'smtps:' ? TLS_PORT : 25))
    const isSecure = protocol === 'smtps:' || number === TLS_PORT
    // A local Postfix offers STARTTLS with a certificate that nobody vouches for.
    const mayBeClear = LOOPBACK.test(hostname) && !login
    return { host: hostname, port: number, tls: isSecure ? 'at-once' : mayBeClear ? 'none' : 'starttls', login }
  } catch {
    return null
  }
}

function senderOf(text: string): NamedAddress | null {
  const [, name = '', address = text] = /^"?(.*?)"?\s*<(.+)>$/.exec(text) ?? []
  const parsed = addressSchema.safeParse(address)
  return parsed.success ? { name: name || 'Postcard', address: parsed.data } : null
}

function readBy<Value>(read: (text: string) => Value | null, message: string): z.ZodType<Value> {
  return z.string().transform((text, context) => {
    const value = read(text.trim())
    if (value === null) context.addIssue({ code: 'custom', message })
    return value ?? z.NEVER
  })
}

function replyMailboxOf(text: string): string | null {
  const address = addressSchema.safeParse(text).data
  return address && !address.includes('+') && address.indexOf('@') <= LONGEST_REPLY_MAILBOX ? address : null
}

export const MAIL_SETTINGS = {
  SMTP_URL: readBy(
    relayOf,
    'must be smtps://user:password@host:465 or smtp://user:password@host:587, with any of / ? # % in the password percent-encoded',
  )
    .refine(
      ({ login }) => !login || (login.user !== '' && login.password !== ''),
      'must have both a user and a password, or neither',
    )
    .optional(),
  MAIL_FROM: readBy(senderOf, 'must be an address, such as Postcard <cards@example.org>').optional(),
  MAIL_REPLY_ADDRESS: readBy(
    replyMailboxOf,
    `must be an address with no +, and at most ${LONGEST_REPLY_MAILBOX} characters before its @`,
  ).optional(),
  MAIL_INBOUND_SECRET: z.string().min(16, 'must have at least 16 characters').optional(),
}

/** Each of these settings is of no use without the ones beside it. */
export const MAIL_SETTINGS_NEED = [
  ['SMTP_URL', 'MAIL_FROM'],
  ['SMTP_URL', 'PUBLIC_URL'],
  ['MAIL_REPLY_ADDRESS', 'SMTP_URL'],
  ['MAIL_INBOUND_SECRET', 'MAIL_REPLY_ADDRESS'],
] as const
