import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { button, moveList, paragraph, story } from '../../../src/mail/blocks.ts'
import { htmlOf, textOf } from '../../../src/mail/layout.ts'
import { grammarOf } from '../../../src/mail/replies/grammar.ts'
import { readReply } from '../../../src/mail/replies/read-reply.ts'
import { recipientHeaders, tagIn } from '../../../src/mail/replies/reply-address.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'
import { nearText, oddText } from '../../support/fuzz-values.ts'
import { message, PROGRAMS, replyTo } from '../../support/mail-programs.ts'

const REPLY_TO = `reply+${'a'.repeat(12)}${'b'.repeat(18)}@postcard.test`
const isMove = (text) => WITH_TRICKS.latest.some((game) => game.parseMove(text).ok)
const EVERY_GAME = { isMove, verbs: WITH_TRICKS.latest.flatMap((game) => grammarOf(game).verbs) }
const read = (raw) => readReply(new TextEncoder().encode(raw), EVERY_GAME)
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
  for (const raw of [plain(text), message(REPLY_TO, { html })]) expect((await movesIn(raw)).every(isMove)).toBe(false)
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
  ['the table’s words after a blank line', 'Play AC S\n\nMove N to E', ['Play AC S', 'Move N E']],
  ['our own list', '  • play AC S\n  • end *', ['play AC S', 'end']],
  ['our own list on one line', '•\u00a0play AC S •\u00a0end\u00a0*', ['play AC S', 'end']],
  ['our own example', '“play 7H N”', ['play 7H N']],
  ['the table’s buttons', 'Play A♣ on S\nMove N onto E\nEnd turn', ['Play A♣ S', 'Move N E', 'End']],
  ['a sentence', 'Play the ace of clubs on S and then end my turn', ['Play ace of clubs S', 'end']],
  [
    'the table’s words for Royal Towers',
    'Draw from the stock, take the top discard, start a tower with KH, build 5H on the KH tower',
    ['Draw stock', 'draw discard', 'start KH', 'build 5H KH'],
  ],
  ['the cards in the other order', 'Steal the QS tower with AS', ['Steal AS QS']],
  ['piles in an order that notation lacks', 'move to E from N', ['move to E from N']],
])('a reply with %s is read as its writer meant', async ([, text, moves]) => {
  expect(await movesIn(plain(text))).toEqual(moves)
})

const GAPS = ['\n', '\n\n', '\n\nAda\n']

test.for([
  'Von meinem iPhone gesendet',
  'Sent from my iPhone 6s',
  'envoyé de mon téléphone',
  'iPhoneから送信',
  'נשלח מה-iPhone שלי',
  'Love',
  'Your move!',
  'Ed',
  'Stuart Drew, Trade Manager\n12 High Street, West End',
])('%j after the last move is a signature, with a blank line or without', async (signature) => {
  for (const gap of GAPS) {
    const raw = plain(`play AC S, end${gap}${signature}`, { From: 'Ed Lovelace <ed@example.org>' })
    expect(await movesIn(raw)).toEqual(['play AC S', 'end'])
  }
})

test.for([
  'Move north to east',
  'Mvoe N E',
  'N to E',
  'Edn',
  'Ends',
  'Edn turn',
  'End it',
  'Play',
  'Put ac on s',
  '3C',
  'Now I would like to play 3C on S',
  'endSent from my Galaxy',
])('%j after the last move is never dropped as a signature', async (line) => {
  for (const gap of GAPS) {
    expect((await movesIn(plain(`play 7h n${gap}${line}\nSent from my iPhone`))).at(-1)).toBe(line)
  }
})

test.for(['play AC S, endSent from my Galaxy', 'play AC SendSent from my Galaxy', 'play AC S\nSent from my Galaxy'])(
  'beside the text part %j, a sound HTML part is read',
  async (text) => {
    const html =
      '<body dir="auto"><div>play AC S</div><div>end</div><div id="composer_signature">Sent from my Galaxy</div>'
    expect(await movesIn(message(REPLY_TO, { text, html }))).toEqual(['play AC S', 'end'])
  },
)

test('moves that were typed into the HTML’s signature are read from the text part', async () => {
  const html = '<div class="gmail_signature">end<br>Ada</div>'
  expect(await movesIn(message(REPLY_TO, { text: 'end\nAda', html }))).toEqual(['end'])
})

test('a message of too many parts to parse has no moves, so that it is answered', async () => {
  expect(await movesIn(`Content-Type: multipart/mixed; boundary=b\n\n${'--b\n\nend\n'.repeat(101)}`)).toEqual([])
})

test('each game’s verbs are found', () => {
  expect(grammarOf(WITH_TRICKS.latest[0]).verbs.toSorted()).toEqual(['end', 'move', 'play'])
  for (const game of WITH_TRICKS.latest) expect(grammarOf(game).verbs).not.toEqual([])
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
