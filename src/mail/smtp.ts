import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Relay } from '../protocol/mail-settings.ts'
import { toBase64 } from '../protocol/secrets.ts'
import { declined, type RelayResult, type Step, TAKEN, UNREACHABLE } from './relay-answers.ts'

// This is our own because worker-mailer spins for ever on a closed connection, and nodemailer needs Node's resolver.

export interface Connection {
  readable: ReadableStream<Uint8Array>
  writable: WritableStream<Uint8Array>
}

export interface Envelope {
  /** The name by which this server greets the relay. */
  client: string
  from: string
  to: string
  /** The whole message, with CRLF after each line. */
  data: string
}

const LONGEST_ANSWER = 16_000

class Declined extends Error {
  readonly step: Step

  constructor(step: Step, answer: string) {
    super(answer)
    this.step = step
  }
}

class Conversation {
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>
  readonly #writer: WritableStreamDefaultWriter<Uint8Array>
  #unread = ''

  constructor({ readable, writable }: Connection) {
    this.#reader = readable.getReader()
    this.#writer = writable.getWriter()
  }

  say(line: string): Promise<void> {
    return this.#writer.write(utf8ToBytes(`${line}\r\n`))
  }

  /** Gives the relay's next answer, with all its lines, if its code is in the hundreds that are `wanted`. */
  async hear(step: Step, wanted = 200): Promise<string> {
    for (;;) {
      const last = /^(\d{3})(?: .*)?\r?\n/m.exec(this.#unread)
      if (last) {
        const answer = this.#unread.slice(0, last.index + last[0].length)
        this.#unread = this.#unread.slice(answer.length)
        const status = Number(last[1])
        if (status < wanted || status >= wanted + 100) throw new Declined(step, answer)
        return answer
      }
      const { value, done } = await this.#reader.read()
      if (done || this.#unread.length > LONGEST_ANSWER) throw new Error('The relay gave no answer.')
      this.#unread += new TextDecoder().decode(value)
    }
  }

  async ask(step: Step, line: string, wanted?: number): Promise<string> {
    await this.say(line)
    return this.hear(step, wanted)
  }
}

async function logIn(
  talk: Conversation,
  offers: string,
  { user, password }: NonNullable<Relay['login']>,
): Promise<void> {
  const encoded = (text: string): string => toBase64(utf8ToBytes(text))
  if (/^250.AUTH\b.*\bPLAIN\b/im.test(offers)) {
    await talk.ask('password', `AUTH PLAIN ${encoded(`\0${user}\0${password}`)}`)
    return
  }
  await talk.ask('password', 'AUTH LOGIN', 300)
  await talk.ask('password', encoded(user), 300)
  await talk.ask('password', encoded(password))
}

async function converse(
  talk: Conversation,
  { secure, login }: Relay,
  { client, from, to, data }: Envelope,
): Promise<void> {
  await talk.hear('connection')
  const offers = await talk.ask('connection', `EHLO ${client}`)
  if (secure && login) await logIn(talk, offers, login)
  await talk.ask('sender', `MAIL FROM:<${from}>`)
  await talk.ask('address', `RCPT TO:<${to}>`)
  await talk.ask('message', 'DATA', 300)
  await talk.ask('message', `${data.replace(/^\./gm, '..')}.`)
  // The relay has the mail, so a failure from here on must not send it again.
  await talk.say('QUIT').catch(() => {})
}

/** Hands one mail to the relay, over a connection that the caller opens and closes. */
export async function sendBySmtp(
  connection: Connection,
  relay: Relay,
  envelope: Envelope,
  timeout: AbortSignal,
): Promise<RelayResult> {
  const { promise: late, reject } = Promise.withResolvers<never>()
  timeout.addEventListener('abort', reject)
  try {
    timeout.throwIfAborted()
    await Promise.race([converse(new Conversation(connection), relay, envelope), late])
    return TAKEN
  } catch (error) {
    if (error instanceof Declined)
      return declined(error.step, error.message, [envelope.to.replace(/@.*/, ''), relay.login?.password ?? ''])
    return timeout.aborted ? { ...UNREACHABLE, error: 'The mail relay gave no answer in time.' } : UNREACHABLE
  }
}
