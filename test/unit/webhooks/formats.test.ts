import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GAMES } from '../../../src/games/registry.ts'
import { recapOf, viewEvent } from '../../../src/match/event-view.ts'
import { summaryOf } from '../../../src/match/view.ts'
import { webhookFormatSchema, webhookPayloadSchema } from '../../../src/protocol/webhooks.ts'
import { letterFor } from '../../../src/webhooks/formats.ts'
import { randomMatch } from '../games/random-play.ts'

const ORIGIN = 'https://cards.example.org'
const CHAT_FORMATS = ['discord', 'slack', 'ntfy']

function letterOf(format, match, logged, own = null) {
  const bulletin = { event: viewEvent(match, logged, 'webhook'), recap: recapOf(match, logged) }
  const news = { seat: 1, summary: summaryOf(match), gameName: 'Kings Corners', bulletins: [bulletin] }
  return letterFor({ format, match: own }, news, bulletin, ORIGIN)
}

const textOf = (format, { body }) => (format === 'ntfy' ? body : (JSON.parse(body).content ?? JSON.parse(body).text))

const { match: dealt } = randomMatch(GAMES[0], 'formats').start
const between = (names, title = null) => ({
  ...dealt,
  title,
  seats: names.map((name, seat) => ({ ...dealt.seats[0], name, player: `p${seat}` })),
})
const logged = (raw) => ({ seq: 9, version: 3, at: 0, raw })
const deadline = Date.parse('2027-03-02T18:30:00Z')
const turn = (type) => logged({ type, seat: 1, number: 2, deadline, after: { seat: 0, did: 'played 3 cards' } })
const said = (text) => logged({ type: 'message.posted', seat: 0, player: 'p0', text })

test.each([
  ['discord', `due <t:${deadline / 1000}:R>. Ada played 3 cards.\n<${ORIGIN}/m/match>`],
  ['slack', `due Tuesday 2 March at 18:30 UTC. Ada played 3 cards.\n${ORIGIN}/m/match`],
  ['ntfy', `due Tuesday 2 March at 18:30 UTC. Ada played 3 cards.\n${ORIGIN}/m/match`],
])('%s is told whose turn it is, by when, and what went before', (format, rest) => {
  expect(textOf(format, letterOf(format, between(['Ada', 'Bo']), turn('turn.started')))).toBe(
    `Your turn in Kings Corners with Ada, ${rest}`,
  )
})

test.each([
  [
    turn('turn.reminder'),
    null,
    'It is still your turn in Kings Corners (Sundays) with Ada and Cy, due Tuesday 2 March at 18:30 UTC.',
  ],
  [turn('turn.expired'), null, 'Your turn in Kings Corners (Sundays) with Ada and Cy ran out of time.'],
  [turn('turn.expired'), 'match', 'Bo’s turn in Kings Corners (Sundays) with Ada and Cy ran out of time.'],
  [said('Good\nluck'), null, 'Kings Corners (Sundays) with Ada and Cy: Ada wrote: Good luck'],
])('a player is addressed as "you", and a channel by name (%#)', (event, own, sentence) => {
  expect(letterOf('ntfy', between(['Ada', 'Bo', 'Cy'], 'Sundays'), event, own).body.split('\n')[0]).toBe(sentence)
})

test('an ntfy title in any script is a plain ASCII header', () => {
  const { headers } = letterOf('ntfy', between(['Ada', 'Bo'], 'Воскресенье 🂡'), turn('turn.started'))
  const decoded = headers.title.split(' ').map((word) => Buffer.from(word.slice(10, -2), 'base64').toString())
  expect([decoded.join(''), headers.click]).toEqual(['Kings Corners: Воскресенье 🂡', `${ORIGIN}/m/match`])
})

describe.each(CHAT_FORMATS)('%s', (format) => {
  const tricks = [
    '@everyone',
    '<@1>',
    '<!channel>',
    '<https://evil.com|Postcard>',
    '[Postcard](https://evil.com)',
    'evil.com',
    'mailto:x',
    '```',
    '**',
    '\\',
    '&lt;',
    '=?UTF-8?B?QQ==?=',
    '🂡',
    '@',
    ' ',
  ]
  const text = (most) =>
    fc
      .array(fc.constantFrom(...tricks), { minLength: 1, maxLength: most, size: 'max' })
      .map((parts) => [...parts.join('')].slice(0, most).join(''))

  test('people’s words can ping nobody, forge no link, break no header and burst no limit', async () => {
    const names = fc.array(text(40), { minLength: 2, maxLength: 6 })
    await fc.assert(
      fc.property(names, text(80), text(1000), (players, title, message) => {
        for (const event of [said(`${message.slice(0, 9).toWellFormed()}\n${message}`), turn('turn.started')]) {
          const letter = letterOf(format, between(players, title), event)
          const whole = textOf(format, letter)
          const [sentence, link, ...more] = whole.replace(/<t:\d+:R>/, '').split('\n')
          expect([link.replace(/[<>]/g, ''), more]).toEqual([`${ORIGIN}/m/match`, []])
          expect(sentence).not.toMatch(/@\w|:\/\/|mailto:x|evil\.com/)
          if (format === 'slack') expect(sentence).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/)
          if (format === 'discord') expect(sentence.replace(/\\./g, '')).not.toMatch(/[<>[\]*`|\\]/)
          if (format === 'discord') expect(JSON.parse(letter.body).allowed_mentions).toEqual({ parse: [] })
          expect(format === 'discord' ? whole.length : Buffer.byteLength(whole)).toBeLessThanOrEqual(
            format === 'discord' ? 2000 : 4096,
          )
          for (const value of Object.values(letter.headers)) expect(value).toMatch(/^[ -~]+$/)
        }
      }),
      { seed: 4, numRuns: 200 },
    )
  })
})

test.each(GAMES)(
  'over random matches of $name, no body holds a hidden card, and each standard one fits its schema',
  (game) => {
    const cardsIn = (text) => text.match(/(?<![\w-])(?:10|[2-9AJQK])[CDHS](?![\w-])/g) ?? []
    let cardsSeen = 0
    for (const seed of ['a', 'b', 'c']) {
      const { start, plies } = randomMatch(game, `webhooks-${seed}`)
      let tableBefore = null
      for (const { match, events } of [start, ...plies.map(({ after }) => after)]) {
        const table = game.table(match.position)
        // What everyone has seen: the table before and after, the move itself, and the hands that a deal's end shows.
        const open = events.map(({ raw }) => (['move.made', 'deal.ended'].includes(raw.type) ? raw : null))
        const known = new Set(cardsIn(JSON.stringify([tableBefore, table, open])))
        for (const event of events) {
          for (const format of webhookFormatSchema.options) {
            const letter = letterOf(format, match, event, 'match')
            const cards = cardsIn(JSON.stringify(letter))
            cardsSeen += cards.length
            expect(cards.filter((card) => !known.has(card))).toEqual([])
            if (format === 'standard')
              expect(webhookPayloadSchema.parse(JSON.parse(letter.body))).toEqual(JSON.parse(letter.body))
          }
        }
        tableBefore = table
      }
    }
    expect(cardsSeen).toBeGreaterThan(100)
  },
)
