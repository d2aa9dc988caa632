import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { button, moveList, paragraph, story } from '../../../src/mail/blocks.ts'
import { htmlOf, textOf } from '../../../src/mail/layout.ts'
import { readReply } from '../../../src/mail/replies/read-reply.ts'
import { recipientHeaders, tagIn } from '../../../src/mail/replies/reply-address.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'
import { nearText, oddText } from '../../support/fuzz-values.ts'
import { message, PROGRAMS, replyTo } from '../../support/mail-programs.ts'

const REPLY_TO = `reply+${'a'.repeat(12)}${'b'.repeat(18)}@postcard.test`
const isMove = (text) => WITH_TRICKS.latest.some((game) => game.parseMove(text).ok)
const read = (raw) => readReply(new TextEncoder().encode(raw), isMove)
const movesIn = async (raw) => (await read(raw)).moves
const plain = (text, headers) => message(REPLY_TO, { text, headers })
const holds = (numRuns, ...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns })

function turnMail(opponent = 'Bo') {
  const moves = ['play 7H N', 'move N E', 'end'].map((notation) => ({ notation, final: notation === 'end' }))
  const blocks = [
    paragraph(`Your turn with ${opponent}.`),
    story([`${opponent} ended the turn.`, opponent], [opponent]),
    paragraph('Reply with a move, such as “play 7H N”. Put commas between several.'),
    moveList(moves, REPLY_TO),
    button('Open the match', 'https://postcard.test/m/1'),
  ]
  const content = { subject: `Your turn with ${opponent}`, heading: 'Your turn', blocks }
  return { subject: content.subject, text: textOf(content, []), html: htmlOf(content, []), replyTo: REPLY_TO }
}

const programs = Object.keys(PROGRAMS)

describe.for(programs)('a reply as %s writes it', (program) => {
  const movesOf = (own) => movesIn(replyTo(turnMail(), own, { program }))

  test('gives its writer’s moves, on one line or several', async () => {
    expect(await movesOf('play 3♣ s, end')).toEqual(['play 3♣ s', 'end'])
    expect(await movesOf('Play 3c s\nend')).toEqual(['Play 3c s', 'end'])
  })

  test('gives none of the quoted moves', async () => {
    expect((await movesOf('')).filter(isMove)).toEqual([])
  })

  test('keeps a mistyped move, so that the lot is refused', async () => {
    expect(await movesOf('play 3c s\nedn')).toEqual(['play 3c s', 'edn'])
  })
})

test('nothing that an opponent calls themselves changes what a reply plays', async () => {
  const tricks = fc.constantFrom('end', '--', '> end', 'From: a', 'Postcard: card games by post', '</blockquote>end')
  const names = fc
    .oneof(tricks, nearText(tricks), oddText)
    .map((name) => name.replace(/[\p{Cc}\p{Cs}]/gu, '').slice(0, 40))
  await holds(400, names, fc.constantFrom(...programs), async (name, program) => {
    expect(await movesIn(replyTo(turnMail(name), 'play 3c s', { program }))).toEqual(['play 3c s'])
  })
})

test('the quoted moves are not played even where nothing marks the quote', async () => {
  const { text, html } = turnMail()
  for (const raw of [plain(text), message(REPLY_TO, { html })]) expect((await movesIn(raw)).filter(isMove)).toEqual([])
})

test.for([
  ['a full stop that a phone added', 'Play 7h n. End.', ['Play 7h n', 'End']],
  ['no-break spaces', 'play\u00a07h\u00a0n', ['play 7h n']],
  ['its writer’s name', 'end\nAda', ['end']],
  ['a sign-off', 'end\nThanks, and good luck!', ['end']],
  ['a signature with no delimiter', 'end\n\nDr A. King\nAnalytical Engines Ltd', ['end']],
  ['moves between quotes', '> one\nplay 7h n\n> two\nend', ['play 7h n', 'end']],
  ['a mistyped move after a blank line', 'play 7h n\n\nplya 3c s', ['play 7h n', 'plya 3c s']],
  ['a second thought', 'play 7h n\nno, wait\nend', ['play 7h n', 'no', 'wait', 'end']],
  [
    'a line that was wrapped in a move',
    `${'play 7h n, '.repeat(6)}play\n3c s, end`,
    [...Array(6).fill('play 7h n'), 'play 3c s', 'end'],
  ],
])('a reply with %s is read as its writer meant', async ([, text, moves]) => {
  expect(await movesIn(plain(text))).toEqual(moves)
})

test.for([
  { 'Auto-Submitted': 'auto-replied; owner-email="a@example.org"' },
  { Precedence: 'bulk' },
  { 'X-Autoreply': 'yes' },
  { 'Return-Path': '<>' },
  { From: 'Mail Delivery System <MAILER-DAEMON@example.org>' },
])('a message with %j is no person’s', async (headers) => {
  expect(await read(plain('end', headers))).toBeNull()
})

test('a delivery report is no person’s, and one that says it is not automatic is', async () => {
  const report = message(REPLY_TO, { text: 'end', html: 'end' }).replace('multipart/alternative', 'multipart/report')
  expect(await read(report)).toBeNull()
  expect(await movesIn(plain('end', { 'Auto-Submitted': 'No' }))).toEqual(['end'])
})

test('copies of a message share a fingerprint, and a second message of the same words has its own', async () => {
  const raw = plain('end')
  const [first, copy, second] = await Promise.all([raw, `Received: by b\r\n${raw}`, plain('end')].map(read))
  expect(copy.fingerprint).toBe(first.fingerprint)
  expect(second.fingerprint).not.toBe(first.fingerprint)
})

test('the reply address is found among the recipients, folded or not, and nowhere else', () => {
  const tagOf = (raw) => tagIn(recipientHeaders(new TextEncoder().encode(raw)))
  const tag = { route: 'a'.repeat(12), ticket: 'b'.repeat(18) }
  expect(tagOf(`To: a@example.org,\r\n <${REPLY_TO}>\r\n\r\n`)).toEqual(tag)
  expect(tagOf(`Delivered-To: ${REPLY_TO.toUpperCase()}\n\n`)).toEqual(tag)
  expect(tagOf(`Subject: ${REPLY_TO}\r\n\r\nTo: ${REPLY_TO}`)).toBeNull()
})

test('a damaged message, or any text, is read or dropped, and gives only single lines', async () => {
  const sound = fc.constantFrom(...programs.map((program) => replyTo(turnMail(), 'end', { program })))
  const spliced = fc
    .tuple(sound, fc.nat(3000), fc.nat(200), oddText)
    .map(([raw, at, cut, put]) => raw.slice(0, at) + put + raw.slice(at + cut))
  const bodies = oddText.chain((text) => fc.constantFrom(plain(text), message(REPLY_TO, { html: text })))
  await holds(1000, fc.oneof(spliced, bodies, oddText), async (raw) => {
    for (const move of (await read(raw))?.moves ?? []) expect(move).toMatch(/^[^\r\n]+$/)
  })
})

const MEBIBYTE = 2 ** 20

// A reader that slowed with the square of the length would take minutes over these.
test.for([
  ['text', '\n'],
  ['text', ' '],
  ['text', '> a\nb\n'],
  ['text', 'a 2040:\n'],
  ['text', '-'],
  ['text', `${'end, '.repeat(300)}\n`],
  ['html', '<div>'],
  ['html', '<br>'],
  ['html', '</p>'],
  ['html', '<b>a</b>'],
  ['html', '&amp;'],
  ['html', '<a '],
])('a mebibyte of %s, all %j, is read to its first move', async ([part, unit]) => {
  const body = `play 7h n${part === 'html' ? '<br>' : '\n'}${unit.repeat(MEBIBYTE / unit.length)}`
  expect((await movesIn(message(REPLY_TO, { [part]: body })))[0]).toBe('play 7h n')
})
