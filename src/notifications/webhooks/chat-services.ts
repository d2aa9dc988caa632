import { base64 } from '@scure/base'
import { SECOND } from '../../protocol/durations.ts'
import type { WebhookFormat } from '../../protocol/webhooks.ts'
import type { Message } from '../endpoint.ts'
import { type Dialect, dayAndTime } from '../sentence.ts'

export interface ChatMessage {
  sentence: string
  /** Not yet quoted. */
  title: string
  link: string
  /** The id of the one person to ping. */
  mention: string | null
}

export interface ChatService extends Dialect {
  /** The least time between two messages, in milliseconds. */
  spacing: number
  /** Absent if the service cannot ping. */
  userId?: { form: RegExp; example: string }
  render(message: ChatMessage): Message
  /** Where and how to call, if not plainly at the URL that was given. `origin` is this server's. */
  call?(url: string, origin: string): { url: string; userAgent: string }
}

const INVISIBLE = '\u200b'

export function jsonMessage(body: object): Message {
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }
}

/** Chat apps turn bare addresses and @names into links and pings. A zero-width space stops that, and reads the same. */
function defuse(text: string): string {
  return text.replace(/@|:(?=[/\p{L}])|(?<=\S)[.。．｡](?=[\p{L}\d])/gu, `$&${INVISIBLE}`)
}

function utcDay(iso: string): string {
  return dayAndTime(iso, 'UTC')
}

/** RFC 2047, in words short enough for its limit of 75 characters. */
function encodeHeader(text: string): string {
  if (/^[ -~]*$/.test(text) && !text.includes('=?')) return text
  const pieces = text.match(/.{1,11}/gsu) ?? []
  return pieces.map((piece) => `=?UTF-8?B?${base64.encode(new TextEncoder().encode(piece))}?=`).join(' ')
}

const SUPPRESS_EMBEDS = 4

const discord: ChatService = {
  spacing: 0,
  userId: { form: /^\d{1,20}$/, example: 'a Discord user id, such as 123456789012345678' },
  quote: (text) => defuse(text).replace(/[\\*_~`|<>#[\]()-]/g, '\\$&'),
  // A date and time by the reader's clock. Discord's relative form rounds up: 91 minutes are "in 2 hours".
  time: (iso) => `<t:${Math.floor(Date.parse(iso) / SECOND)}:F>`,
  render: ({ sentence, link, mention }) =>
    jsonMessage({
      content: `${mention ? `<@${mention}> ` : ''}${sentence}\n<${link}>`,
      allowed_mentions: { parse: [], ...(mention && { users: [mention] }) },
      flags: SUPPRESS_EMBEDS,
    }),
  call(given, origin) {
    const url = new URL(given)
    // A copied URL has no version, and so gets an old one, whose retry_after may be in milliseconds.
    url.pathname = url.pathname.replace(/\/api\/(v\d\/)?webhooks\//, '/api/v10/webhooks/')
    // Without this, a message that Discord did not save gets no error.
    url.searchParams.set('wait', 'true')
    return { url: url.href, userAgent: `DiscordBot (${origin}, 1)` }
  },
}

// A ping needs Slack's markup, which has no way to escape these.
const SLACK_LOOKALIKES: Record<string, string> = { '*': '∗', _: 'ˍ', '~': '∼', '`': 'ˋ' }

const slack: ChatService = {
  spacing: SECOND,
  userId: { form: /^[UW][A-Z\d]{2,20}$/, example: 'a Slack member id, such as U0123ABCDEF' },
  quote: (text) => defuse(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  time: utcDay,
  render({ sentence, link, mention }) {
    const text = mention
      ? `<@${mention}> ${sentence.replace(/[*_~`]/g, (mark) => SLACK_LOOKALIKES[mark] ?? '')}`
      : sentence
    return jsonMessage({ text: `${text}\n${link}`, mrkdwn: mention !== null, unfurl_links: false })
  },
}

const ntfy: ChatService = {
  spacing: 0,
  quote: defuse,
  time: utcDay,
  render: ({ sentence, title, link }) => ({
    body: `${sentence}\n${link}`,
    headers: { 'content-type': 'text/plain; charset=utf-8', title: encodeHeader(defuse(title)), click: link },
  }),
}

const CHAT_SERVICES: Record<Exclude<WebhookFormat, 'standard'>, ChatService> = { discord, slack, ntfy }

export function chatServiceOf(format: WebhookFormat): ChatService | null {
  return format === 'standard' ? null : CHAT_SERVICES[format]
}

/** Says why a webhook of this format cannot ping this id, or gives null if it can. */
export function checkMention(format: WebhookFormat, mention: string): string | null {
  const userId = chatServiceOf(format)?.userId
  if (!userId) return 'Only the discord and slack formats can mention anyone.'
  return userId.form.test(mention) ? null : `Must be ${userId.example}, and not a name.`
}
