import { SECOND } from '../protocol/durations.ts'
import { toBase64 } from '../protocol/secrets.ts'
import type { WebhookFormat } from '../protocol/webhooks.ts'
import type { Dialect } from './sentence.ts'

/** A request's body and the headers that belong to it. It is stored, so that every try sends the same. */
export interface Letter {
  body: string
  headers: Record<string, string>
}

export interface ChatMessage {
  sentence: string
  /** Not yet quoted. */
  title: string
  link: string
}

interface ChatService extends Dialect {
  /** The least time between two messages, in milliseconds. */
  spacing: number
  letter(message: ChatMessage): Letter
}

const INVISIBLE = '\u200b'

export function jsonLetter(body: object): Letter {
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
}

/** Chat apps turn bare addresses and @names into links and pings. A zero-width space stops that, and reads the same. */
function defuse(text: string): string {
  return text.replace(/@|:(?=[/\p{L}])|(?<=\S)[.。．｡](?=[\p{L}\d])/gu, `$&${INVISIBLE}`)
}

function utcDay(iso: string): string {
  const day = new Date(iso).toLocaleDateString('en-GB', {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone: 'UTC',
  })
  return `${day.replace(',', '')} at ${iso.slice(11, 16)} UTC`
}

/** RFC 2047, in words short enough for its limit of 75 characters. */
function encodeHeader(text: string): string {
  if (/^[ -~]*$/.test(text) && !text.includes('=?')) return text
  const pieces = text.match(/.{1,11}/gsu) ?? []
  return pieces.map((piece) => `=?UTF-8?B?${toBase64(new TextEncoder().encode(piece))}?=`).join(' ')
}

const SUPPRESS_EMBEDS = 4

export const CHAT_SERVICES: Record<Exclude<WebhookFormat, 'standard'>, ChatService> = {
  discord: {
    spacing: 0,
    quote: (text) => defuse(text).replace(/[\\*_~`|<>#[\]()-]/g, '\\$&'),
    time: (iso) => `<t:${Math.floor(Date.parse(iso) / SECOND)}:R>`,
    letter: ({ sentence, link }) =>
      jsonLetter({ content: `${sentence}\n<${link}>`, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
  },
  slack: {
    spacing: SECOND,
    quote: (text) => defuse(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    time: utcDay,
    letter: ({ sentence, link }) => jsonLetter({ text: `${sentence}\n${link}`, mrkdwn: false, unfurl_links: false }),
  },
  ntfy: {
    spacing: 0,
    quote: defuse,
    time: utcDay,
    letter: ({ sentence, title, link }) => ({
      body: `${sentence}\n${link}`,
      headers: { 'content-type': 'text/plain; charset=utf-8', title: encodeHeader(defuse(title)), click: link },
    }),
  },
}
