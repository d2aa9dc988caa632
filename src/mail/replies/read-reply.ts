import PostalMime, { type Email } from 'postal-mime'
import { digest } from '../../protocol/secrets.ts'
import type { Grammar } from './grammar.ts'
import { textOfHtml } from './html-text.ts'
import { ownPassages } from './own-text.ts'
import { movesOfReply } from './reply-moves.ts'

export interface Reply {
  /** The same for each copy of one message. */
  fingerprint: string
  moves: string[]
}

/** Headers by which a program owns up to a message: RFC 3834's, and those of responders that predate it. */
const AUTOMATIC: Record<string, RegExp> = {
  'auto-submitted': /^(?!no\b)/i,
  precedence: /bulk|junk|list|auto/i,
  'x-autoreply': /./,
  'x-autorespond': /./,
  'x-failed-recipients': /./,
  'return-path': /^<\s*>$/,
  'content-type': /^multipart\/report/i,
  from: /\b(mailer-daemon|postmaster)@/i,
}

const PARSING = { forceRfc822Attachments: true, maxNestingDepth: 10, maxPartCount: 100, maxHeadersSize: 128 * 1024 }

function isAutomatic({ headers }: Email): boolean {
  return headers.some(({ key, value }) => Object.hasOwn(AUTOMATIC, key) && AUTOMATIC[key]?.test(value.trim()))
}

/** Gives null for a message that no person wrote. One that cannot be parsed has no moves. */
export async function readReply(raw: Uint8Array, grammar: Grammar): Promise<Reply | null> {
  const mail = await PostalMime.parse(raw, PARSING).catch(() => null)
  if (!mail) return { fingerprint: `${raw.length} bytes`, moves: [] }
  if (isAutomatic(mail)) return null
  const movesIn = (text: string): string[] => movesOfReply(ownPassages(text), mail.from?.name ?? '', grammar)
  // The HTML is what its writer saw. A text part is made from it, and some programs lose the line breaks.
  const seen = movesIn(textOfHtml(mail.html ?? ''))
  const moves = seen.length > 0 ? seen : movesIn(mail.text ?? '')
  return { fingerprint: digest(JSON.stringify([mail.messageId ?? mail.date, moves])), moves }
}
