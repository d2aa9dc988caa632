import type { SendResult } from '../notifications/channel.ts'

/** What each step of the conversation asks the relay to take. */
export type Step = 'connection' | 'request for STARTTLS' | 'password' | 'sender' | 'address' | 'message'

export interface RelayResult extends SendResult {
  /** The relay's own words for a failure, less addresses and secrets. They are for the operator alone. */
  said: string | null
}

export const TAKEN: RelayResult = { verdict: 'delivered', status: 250, error: null, wait: null, said: null }

export const UNREACHABLE: RelayResult = {
  verdict: 'unavailable',
  status: null,
  error: 'The mail relay could not be reached, or its certificate is not trusted.',
  wait: null,
  said: null,
}

// RFC 3463: X.1 is about an address, of which 7 and 8 are the sender's, and X.2 is about a mailbox.
const ENHANCED_CODE = /^\d{3}[ -][45]\.(\d+\.\d+)/
const OF_THE_ADDRESS = { address: /^(1\.(?![78]$)|2\.)/, message: /^1\.[1236]$/ }
// Postfix and Exim hold back what they have against the sender until the address is named.
const OF_THE_ACCOUNT =
  /\bsender\b|\bauthenticat|\brelay(ing)? (access )?(denied|not)|\bto relay\b|\b(sending|daily|rate)\b/i
const NO_SUCH_MAILBOX = [450, 501, 550, 551, 552, 553]

function isAboutAddress(step: Step, status: number, answer: string): boolean {
  if ((step !== 'address' && step !== 'message') || OF_THE_ACCOUNT.test(answer)) return false
  const enhanced = ENHANCED_CODE.exec(answer)?.[1]
  if (enhanced && enhanced !== '0.0') return OF_THE_ADDRESS[step].test(enhanced)
  return step === 'address' && NO_SUCH_MAILBOX.includes(status)
}

// Addresses, the part of a link that holds a code, and anything long enough to be a key.
const PRIVATE = /\S*@\S*|(?<=\/\S*)[#?]\S+|[\w+=-]{20,}/g
const LONGEST_READ = 1000
const LONGEST_SAID = 400

function withoutPrivateWords(answer: string, secrets: string[]): string {
  const asWord = (secret: string): RegExp => new RegExp(`(?<!\\w)${secret.replace(/\W/g, '\\$&')}(?!\\w)`, 'gi')
  const hidden = secrets.filter(Boolean).reduce((text, secret) => text.replace(asWord(secret), '…'), answer)
  return hidden.replace(PRIVATE, '…').trim().slice(0, LONGEST_SAID)
}

/**
 * What follows from an answer by which the relay turns a step down. Only a word against the address drops the mail.
 * Relays tell of a spent quota or an unverified sender as late as after the message, and with 5xx too.
 */
export function declined(step: Step, whole: string, secrets: string[]): RelayResult {
  const answer = whole.slice(0, LONGEST_READ).replace(/[\p{Cc}\s]+/gu, ' ')
  const status = Number(answer.slice(0, 3))
  const error = `The mail relay answered ${status} to the ${step}.`
  const said = withoutPrivateWords(answer, secrets)
  const failure = { status, error, wait: null, said }
  if (status === 421 || step === 'connection') return { ...failure, verdict: 'unavailable' }
  if (isAboutAddress(step, status, answer.replace(/\S*@\S*/g, '')))
    return { ...failure, verdict: status >= 500 ? 'rejected' : 'refused' }
  return {
    ...failure,
    // It may be only this message that the relay dislikes, so another match's is tried meanwhile.
    verdict: step === 'message' ? 'refused' : 'unavailable',
    error: `${error} The fault lies between this server and its relay, and not with your address.`,
    isOurs: true,
  }
}
