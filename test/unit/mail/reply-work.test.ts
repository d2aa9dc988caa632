import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { grammarOf } from '../../../src/mail/replies/grammar.ts'
import { readReply } from '../../../src/mail/replies/read-reply.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'

const GRAMMAR = grammarOf(WITH_TRICKS.latest[0])
const ownLength = (self) => self.length
const resultLength = (_, result) => result.length
const untilFound = (self, result) => (result < 0 ? self.length : result)

/** The built-in methods that walk a string or a list, each with how far it may walk. */
const WALKS = [
  [String.prototype, 'split replace replaceAll match includes trim toLowerCase toUpperCase', ownLength],
  [Array.prototype, 'includes map filter flatMap findLastIndex', ownLength],
  [Array.prototype, 'findIndex indexOf', untilFound],
  [Array.prototype, 'slice join concat flat', resultLength],
  [RegExp.prototype, 'test', (_, __, text) => String(text).length],
]

/** The characters and items that are walked in reading a message, by our code and by the parsers. */
async function workOf(message) {
  const raw = new TextEncoder().encode(message)
  let work = 0
  const methods = WALKS.flatMap(([owner, names, cost]) =>
    names.split(' ').map((name) => [owner, name, owner[name], cost]),
  )
  for (const [owner, name, real, cost] of methods) {
    owner[name] = function (...given) {
      const result = real.apply(this, given)
      work += 1 + cost(this, result, given[0])
      return result
    }
  }
  try {
    await readReply(raw, GRAMMAR)
  } finally {
    for (const [owner, name, real] of methods) owner[name] = real
  }
  return work
}

const fill = (unit, size) => unit.repeat(Math.ceil(size / unit.length))
const mail = (type, body, headers = '') => `${headers}Content-Type: ${type}\r\n\r\n${body}`
const text = (unit) => (size) => mail('text/plain', fill(unit, size))
const html = (unit) => (size) => mail('text/html', fill(unit, size))
const encoded = (encoding, unit) => (size) =>
  mail('text/plain', fill(unit, size), `Content-Transfer-Encoding: ${encoding}\r\n`)
const header = (name, unit) => (size) => mail('text/plain', 'end', `${name}: ${fill(unit, size)}\r\n`)
const mixed = (unit) => (size) =>
  mail('multipart/mixed; boundary=b', `--b\r\n\r\nhello\r\n--b\r\n${html(unit)(size)}\r\n--b--\r\n`)

/** Four times the size may be four times the work, and a little more. Its square would be sixteen times. */
async function expectLinear(make, size) {
  const [small, large] = [await workOf(make(size)), await workOf(make(4 * size))]
  expect(large).toBeLessThan(5 * small)
}

const SHAPES = {
  'lines that end in half a move': text(`7h n, ${'end, '.repeat(12)}play\r\n`),
  'a long name, and lines of its words': (size) =>
    mail('text/plain', `end\r\n${fill('b b b b b b b c\r\n', size)}`, `From: "${fill('a ', size)}b" <a@b.c>\r\n`),
  'many quotes': text('> a\nb\n'),
  'many attributions': text('a 2040:\n> b\n'),
  'empty lines': text('\n'),
  'one line': text('a '),
  commas: text(`${'a,'.repeat(40)}\r\n`),
  'flowed text': (size) => mail('text/plain; format=flowed; delsp=yes', fill('a \r\n', size)),
  'quoted-printable': encoded('quoted-printable', '=41=\r\n'),
  'padded base64': encoded('base64', 'QQ==\r\n'),
  'many parts': (size) => mail('multipart/mixed; boundary=b', fill('--b\r\n\r\nx\r\n', size)),
  'nested parts': (size) => fill('Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n', size),
  'nested messages': (size) => fill('Content-Type: message/rfc822\r\n\r\n', size),
  'nested elements': html('<div>'),
  'stray end tags': html('<b>x</i>'),
  entities: html('&amp;'),
  'line breaks': html('<br>'),
  'unfinished tags': mixed('<a '),
  'unfinished comments': mixed('<!--'),
  'address groups': header('Cc', 'g:'),
  'many addresses': header('Cc', 'a@b,'),
  'encoded words': header('Subject', '=?utf-8?B?QQ==?= '),
}

test.for(Object.keys(SHAPES))('the work of reading %s grows no faster than the mail', async (shape) => {
  // Both below the limits on lines and phrases, and past them.
  for (const size of [1000, 16_000]) await expectLinear(SHAPES[shape], size)
})

test('nor does it for any run of the pieces of a mail, repeated', async () => {
  const piece = fc.constantFrom(
    ...['play', '7h n', 'end', ', ', ' ', '\n', '\n', '> ', 'a:', '2040', '---', '•', ' on ', 'x'.repeat(60)],
    ...['<div>', '</div>', '<blockquote>', '<br>', '<pre>', '<hr>', '&nbsp;', '<'],
  )
  const unit = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''))
  const shape = fc.constantFrom(text, html, mixed, (words) => header('From', words.replaceAll('\n', ' ')))
  const property = fc.asyncProperty(shape, unit, (make, words) => expectLinear(make(words), 40 * words.length))
  await fc.assert(property, { seed: 1, numRuns: 200 })
})

// No count sees into a regular expression. One that backtracked over these lines would not end.
test.for(['-', '_', 'a ', ' with', 'a on '])(
  'a mebibyte of long lines of %j is read to its first move',
  async (unit) => {
    const raw = mail('text/plain', `play 7h n\n${fill(`${fill(unit, 1990)}x\n`, 2 ** 20)}`)
    expect((await readReply(new TextEncoder().encode(raw), GRAMMAR)).moves[0]).toBe('play 7h n')
  },
)
