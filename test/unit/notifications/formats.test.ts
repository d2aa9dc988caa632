import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { recapOf, viewEvent } from '../../../src/match/event-view.ts'
import { summaryOf } from '../../../src/match/view.ts'
import { renderWebhook } from '../../../src/notifications/webhooks/formats.ts'
import { webhookFormatSchema, webhookPayloadSchema } from '../../../src/protocol/webhooks.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'
import { randomMatch } from '../games/random-play.ts'

const ORIGIN = 'https://cards.example.org'
const CHAT_FORMATS = ['discord', 'slack', 'ntfy']

function messageOf(format, match, logged, own = null, mention = null) {
  const events = [{ event: viewEvent(WITH_TRICKS.of(match), match, logged, 'webhook'), recap: recapOf(match, logged) }]
  const change = {
    seat: 1,
    summary: summaryOf(WITH_TRICKS.of(match), match),
    gameName: 'Kings Corners',
    events,
    notices: [],
  }
  return renderWebhook({ format, match: own, events: ['*'], mention }, change, ORIGIN)[0].message
}

const textOf = (format, { body }) => (format === 'ntfy' ? body : (JSON.parse(body).content ?? JSON.parse(body).text))

const { match: dealt } = randomMatch(WITH_TRICKS.latest[0], 'formats').start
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
  ['discord', `due <t:${deadline / 1000}:F>. Ada played 3 cards.\n<${ORIGIN}/m/match>`],
  ['slack', `due Tuesday 2 March at 18:30 UTC. Ada played 3 cards.\n${ORIGIN}/m/match`],
  ['ntfy', `due Tuesday 2 March at 18:30 UTC. Ada played 3 cards.\n${ORIGIN}/m/match`],
])('%s is told whose turn it is, by when, and what went before', (format, rest) => {
  expect(textOf(format, messageOf(format, between(['Ada', 'Bo']), turn('turn.started')))).toBe(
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
  expect(messageOf('ntfy', between(['Ada', 'Bo', 'Cy'], 'Sundays'), event, own).body.split('\n')[0]).toBe(sentence)
})

describe.each([
  ['discord', '123456789012345678'],
  ['slack', 'U0123ABCDEF'],
])('a %s mention', (format, id) => {
  const sent = (event) => messageOf(format, between(['*Ada*', 'Bo']), event, 'match', id)

  test.each(['turn.started', 'turn.reminder'])('pings on its owner’s %s, and leaves names inert', (type) => {
    const message = sent(logged({ ...turn(type).raw, after: { seat: 0, did: 'passed' } }))
    expect(textOf(format, message)).toMatch(new RegExp(`^<@${id}> `))
    expect(textOf(format, message)).not.toContain('*Ada*')
    expect(JSON.parse(message.body)).toMatchObject(
      format === 'discord' ? { allowed_mentions: { parse: [], users: [id] } } : { mrkdwn: true },
    )
  })

  test('pings on nothing else', () => {
    const others = [logged({ ...turn('turn.started').raw, seat: 0 }), turn('turn.expired'), said('Hello')]
    for (const event of others) expect(sent(event).body).not.toContain(id)
  })
})

test('an ntfy title in any script is a plain ASCII header', () => {
  const { headers } = messageOf('ntfy', between(['Ada', 'Bo'], 'Воскресенье 🂡'), turn('turn.started'))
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
          const sent = messageOf(format, between(players, title), event)
          const whole = textOf(format, sent)
          const [sentence, link, ...more] = whole.replace(/<t:\d+:F>/, '').split('\n')
          expect([link.replace(/[<>]/g, ''), more]).toEqual([`${ORIGIN}/m/match`, []])
          expect(sentence).not.toMatch(/@\w|:\/\/|mailto:x|evil\.com/)
          if (format === 'slack') expect(sentence).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)/)
          if (format === 'discord') expect(sentence.replace(/\\./g, '')).not.toMatch(/[<>[\]*`|\\]/)
          if (format === 'discord') expect(JSON.parse(sent.body).allowed_mentions).toEqual({ parse: [] })
          expect(format === 'discord' ? whole.length : Buffer.byteLength(whole)).toBeLessThanOrEqual(
            format === 'discord' ? 2000 : 4096,
          )
          for (const value of Object.values(sent.headers)) expect(value).toMatch(/^[ -~]+$/)
        }
      }),
      { seed: 4, numRuns: 200 },
    )
  })
})

test.each(WITH_TRICKS.latest)(
  'over random matches of $name, no body holds a hidden card, and each standard one fits its schema',
  (game) => {
    const cardsIn = (text) => text.match(/(?<![\w-])(?:10|[2-9AJQK])[CDHS](?![\w-])/g) ?? []
    const [core] = webhookPayloadSchema.options
    const own = game.events.map(({ type, schema }) =>
      core.extend({ type: z.literal(type), data: core.shape.data.extend({ event: schema }) }),
    )
    const payloadSchema = z.union([core, ...own])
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
            const sent = messageOf(format, match, event, 'match')
            const cards = cardsIn(JSON.stringify(sent))
            cardsSeen += cards.length
            expect(cards.filter((card) => !known.has(card))).toEqual([])
            if (format === 'standard') expect(payloadSchema.parse(JSON.parse(sent.body))).toEqual(JSON.parse(sent.body))
          }
        }
        tableBefore = table
      }
    }
    expect(cardsSeen).toBeGreaterThan(100)
  },
)
