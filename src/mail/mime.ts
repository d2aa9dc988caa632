import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { NamedAddress } from '../protocol/mail-settings.ts'
import { toBase64 } from '../protocol/secrets.ts'

export interface Mail {
  from: NamedAddress
  to: string
  subject: string
  text: string
  html: string
  /** Further headers. Their values are this server's own ASCII, never people's words. */
  headers: Record<string, string>
}

// Quoted-printable never holds "=_", so no part can hold this.
const BOUNDARY = '=_postcard'
// With "Subject: " before it, an encoded word of this many bytes fits RFC 2047's 76 columns.
const WORD_BYTES = 39

function encodedWords(text: string): string {
  const words = ['']
  for (const character of text) {
    const longer = words.at(-1) + character
    if (utf8ToBytes(longer).length > WORD_BYTES) words.push(character)
    else words[words.length - 1] = longer
  }
  return words.map((word) => `=?UTF-8?B?${toBase64(utf8ToBytes(word))}?=`).join('\r\n ')
}

/** Anything but plain words is encoded, so that a name can neither end the header nor pass for an encoded word. */
function headerText(text: string, plain: RegExp): string {
  const line = text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
  return plain.test(line) ? line : encodedWords(line)
}

function quotedPrintable(text: string): string {
  const escaped = (character: string): string =>
    [...utf8ToBytes(character)].map((byte) => `=${byte.toString(16).toUpperCase().padStart(2, '0')}`).join('')
  return text
    .split('\n')
    .map((line) => line.replace(/[^ -<>-~]| $/gu, escaped))
    .map((line) => line.match(/.{1,75}(?<!=.?)/g)?.join('=\r\n') ?? '')
    .join('\r\n')
}

function part(type: string, content: string): string[] {
  return [
    `--${BOUNDARY}`,
    `Content-Type: ${type}; charset=utf-8`,
    'Content-Transfer-Encoding: quoted-printable',
    '',
    quotedPrintable(content),
  ]
}

/** A mail as RFC 5322 text, in ASCII. */
export function formatMail({ from, to, subject, text, html, headers }: Mail): string {
  return [
    `From: ${headerText(from.name, /^[\w ]{1,300}$/)} <${from.address}>`,
    `To: ${to}`,
    `Subject: ${headerText(subject, /^[ -<>-~]{1,300}$/)}`,
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    'MIME-Version: 1.0',
    `Content-Type: multipart/alternative; boundary="${BOUNDARY}"`,
    '',
    ...part('text/plain', text),
    ...part('text/html', html),
    `--${BOUNDARY}--`,
    '',
  ].join('\r\n')
}
