import MailComposer from 'nodemailer/lib/mail-composer'
import { encodeWord } from 'nodemailer/lib/mime-funcs'
import SMTPConnection from 'nodemailer/lib/smtp-connection'
import type { NamedAddress, Relay } from '../protocol/mail-settings.ts'
import { declined, type RelayResult, type Step, TAKEN, UNREACHABLE } from './relay-answers.ts'
import { type Connection, Wire } from './wire.ts'

export interface Mail {
  from: NamedAddress
  to: string
  replyTo?: string
  subject: string
  text: string
  html: string
  /** Further headers. Their values are this server's own ASCII, never people's words. */
  headers: Record<string, string>
}

type Failure = Partial<Error> & { command?: string; response?: string; responseCode?: number }

const LONGEST_ANSWER = 16_000

/**
 * nodemailer's client, on a connection that it is given, so that it looks no host up. It would begin TLS by `node:tls`,
 * which cannot take such a connection, so that one step is ours. Its name is private to nodemailer.
 */
class Client extends SMTPConnection {
  declare _remainder: string
  declare _responseQueue: string[]
  readonly #wire: Wire

  constructor(wire: Wire, { tls }: Relay, name: string) {
    const isSecure = tls === 'at-once'
    const security = { secure: isSecure, secured: isSecure, requireTLS: tls === 'starttls', ignoreTLS: tls === 'none' }
    super({ ...security, name, maxResponseSize: LONGEST_ANSWER, socketCloseTimeout: 0 })
    // Its types ask for a `net.Socket`, of which it uses only what a wire has.
    Object.assign(this.options, { connection: wire })
    this.#wire = wire
  }

  _upgradeConnection(done: (error: unknown, isSecure?: true) => void): void {
    // Anyone on the way could have added these.
    this._remainder = ''
    this._responseQueue = []
    try {
      this.#wire.startTls()
    } catch (error) {
      done(error)
      return
    }
    this.secure = true
    done(null, true)
  }
}

/** By the first word of the command that nodemailer names in its error. */
const STEPS: Record<string, Step> = {
  STARTTLS: 'request for STARTTLS',
  AUTH: 'password',
  MAIL: 'sender',
  RCPT: 'address',
  DATA: 'message',
}

/** A mail as RFC 5322 text. */
export async function formatMail({ headers, ...mail }: Mail): Promise<string> {
  // Folded, a long List-Unsubscribe would start on a line of its own, which not every mail program reads.
  const prepared = Object.entries(headers).map(([key, value]) => [key, { prepared: true, value }])
  // nodemailer would let a name that looks like an encoded word pass for one.
  const subject = mail.subject.includes('=?')
    ? encodeWord(mail.subject.replace(/\p{Cc}/gu, ' '), 'B', 52)
    : mail.subject
  const composer = new MailComposer({ ...mail, subject, newline: 'windows', headers: Object.fromEntries(prepared) })
  return String(await composer.compile().build())
}

/** Hands one mail to the relay, over a connection that the caller opens and closes. `name` is this server's. */
export async function sendBySmtp(
  connection: Connection,
  relay: Relay,
  name: string,
  mail: Mail,
  timeout: AbortSignal,
): Promise<RelayResult> {
  const message = await formatMail(mail)
  const client = new Client(new Wire(connection), relay, name)
  const { promise: ended, resolve: end } = Promise.withResolvers<Failure | null>()
  const then = (next: () => void) => (error?: Failure | null) => (error ? end(error) : next())
  const send = (): void => client.send({ from: mail.from.address, to: mail.to }, message, end)
  const { login } = relay
  client.on('error', end).on('end', () => queueMicrotask(() => end(new Error('The relay hung up.'))))
  timeout.addEventListener('abort', () => end(timeout.reason))
  if (timeout.aborted) end(timeout.reason)
  else client.connect(then(login ? () => client.login({ user: login.user, pass: login.password }, then(send)) : send))

  const error = await ended
  if (!error) client.quit()
  client.close()
  if (!error) return TAKEN
  if (error.responseCode && error.response) {
    const step = STEPS[error.command?.split(' ')[0] ?? ''] ?? 'connection'
    return declined(step, error.response, [mail.to.replace(/@.*/, ''), login?.password ?? ''])
  }
  return timeout.aborted ? { ...UNREACHABLE, error: 'The mail relay gave no answer in time.' } : UNREACHABLE
}
