import { describe, expect, test } from 'vitest'
import { confirmationMail } from '../../../src/mail/account-mails.ts'
import { htmlOf, textOf } from '../../../src/mail/layout.ts'
import { digestMail, noticeMail } from '../../../src/mail/match-mails.ts'
import { viewEvent } from '../../../src/match/event-view.ts'
import { viewMatch } from '../../../src/match/view.ts'
import { matchTerms } from '../../../src/notifications/match-terms.ts'
import { renderPush } from '../../../src/notifications/push/payload.ts'
import { renderWebhook } from '../../../src/notifications/webhooks/formats.ts'
import { isolate } from '../../../src/protocol/wording.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'
import { randomMatch } from '../games/random-play.ts'

const [GAME] = WITH_TRICKS.latest
const READER = { origin: 'https://postcard.test', timeZone: 'UTC', games: WITH_TRICKS }
const { match: dealt } = randomMatch(GAME, 'wording').start

/** The second seat's view of a match between these names, with these raw events. */
function sceneOf(names, changes = {}, ...raws) {
  const state = {
    ...dealt,
    seats: dealt.seats.map((seat, at) => ({ ...seat, name: names[at] ?? 'Cy', player: `p${at}` })),
  }
  const summary = { ...viewMatch(GAME, state, { seat: 1, organises: false, inviteOrigin: null }), ...changes }
  const events = raws.map((raw) => viewEvent(GAME, state, { seq: 9, version: 3, at: 0, raw }, 1))
  return { summary, seat: 1, ...WITH_TRICKS.wordsFor(summary), needs: 'accept', events }
}

const partsOf = (content) => [content.subject, textOf(content, []), htmlOf(content, [])]

const inChat = (format) => (scene, notice) => {
  const change = { ...scene, events: scene.events.map((event) => ({ event, recap: null })), notices: [notice] }
  const deliveries = renderWebhook({ format, match: null, events: ['*', 'match.invited'], mention: null }, change, '')
  return deliveries.map(({ message }) => message.body.replaceAll('\\', ''))
}

/** All that each channel shows of a notice. */
const CHANNELS = {
  mail: (scene, notice) => partsOf(noticeMail(notice, { ...scene, match: scene.summary }, READER, null)),
  digest: (scene) => partsOf(digestMail([scene], READER)),
  push(scene, notice) {
    const { title, body } = JSON.parse(renderPush(notice, scene, { ...READER, turns: 0, now: 0 }).body).notification
    return [title, body]
  },
  discord: inChat('discord'),
  slack: inChat('slack'),
  ntfy: inChat('ntfy'),
}

const INVITATION = { kind: 'accept', detail: null }
const outsideIsolates = (text) => text.replace(/\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069/g, '')
const TURNS_A_SENTENCE = /[\p{Script=Hebrew}\p{Script=Arabic}\u202a-\u202e\u2066-\u2069]/u

describe.for(Object.keys(CHANNELS))('by %s', (channel) => {
  const shown = (scene, notice = INVITATION) => CHANNELS[channel](scene, notice).join('\n')

  test('an invitation says how long the match is, and when the deal is fixed', () => {
    const terms = { options: { ...dealt.options, maxDeals: 1 }, clock: { turnSeconds: 172_800 } }
    const [fixed, fair] = [true, false].map((practice) => shown(sceneOf(['Ada', 'Bo'], { ...terms, practice })))
    for (const text of [fixed, fair]) expect(text).toContain('It is one deal, with 2 days for each turn.')
    expect(fixed).toContain('The deal is fixed')
    expect(fair).not.toContain('The deal is fixed')
  })

  test.for(['שלום', 'ليلى 2', '\u2069\u202bשלום!', 'Ada\u2067', 'ש'.repeat(40)])(
    'the name %j turns no sentence round',
    (name) => {
      const chat = { type: 'message.posted', seat: 0, player: 'p0', text: 'בהצלחה!' }
      const declined = { type: 'seat.left', seat: 0, declinedAs: 'דוד' }
      const scene = sceneOf([name, 'Bo'], { title: 'יום א', organiser: { name } }, chat, declined)
      const notices = [
        INVITATION,
        { kind: 'move', detail: `${isolate(name)} played 3 cards.` },
        { kind: 'chat', detail: sceneOf([name, 'Bo'], {}, { ...chat, text: 'בהצלחה '.repeat(60) }).events[0].text },
      ]
      for (const text of notices.map((notice) => shown(scene, notice))) {
        expect(text).toContain('\u2068יום א\u2069')
        expect(outsideIsolates(text)).not.toMatch(TURNS_A_SENTENCE)
      }
    },
  )

  test('namesakes are told apart by seats that count from 1', () => {
    const text = shown(sceneOf(['Ada', 'Ada']), { kind: 'accept', detail: null })
    expect(text).toContain('with Ada (seat 1)')
    expect(text).not.toMatch(/seat 0/i)
  })
})

test('a name and its message are fenced apart, and other words are left as they are', () => {
  const bodyOf = (name, text) => {
    const scene = sceneOf([name, 'Bo'], {}, { type: 'message.posted', seat: 0, player: 'p0', text })
    return CHANNELS.push({ ...scene, needs: null }, { kind: 'chat', detail: scene.events[0].text })[1]
  }
  expect(bodyOf('שלום', 'good luck!')).toBe('\u2068שלום\u2069 wrote: good luck!')
  expect(bodyOf('Ada', 'take seat 0.')).toBe('Ada wrote: take seat 0.')
  expect(textOf(confirmationMail({ ...READER, name: 'שלום' }, ''), [])).toContain('“\u2068שלום\u2069”')
})

test.for([
  [{ type: 'seat.left', seat: 0, declinedAs: 'Di' }, 'Di declined seat 1.'],
  [{ type: 'seat.left', seat: 0, wasFreed: true }, 'Seat 1 was freed.'],
])('the event %j counts seats from 1', ([raw, sentence]) => {
  for (const channel of ['mail', 'ntfy']) {
    expect(CHANNELS[channel](sceneOf(['Ada', 'Bo'], {}, raw), INVITATION).join()).toContain(sentence)
  }
})

const FULL = { maxDeals: 50, target: 25, scoring: 'points' }

test.for([
  ['kings-corners', FULL, null, 'It is up to 50 deals, until someone has 25 points, with no clock.'],
  ['royal-towers', { maxTurns: 400 }, 86_400, 'It is one deal of up to 400 turns, with 1 day for each turn.'],
  ['tricks', {}, 91 * 60, 'It is played with 91 minutes for each turn.'],
  ['tricks', {}, 47 * 3600 + 3599, 'It is played with 47 hours for each turn.'],
])('the terms of %s with %j and turns of %s seconds are never rounded up', ([game, options, turnSeconds, terms]) => {
  const summary = { game, options, clock: { turnSeconds }, practice: false }
  expect(matchTerms({ summary, ...WITH_TRICKS.wordsFor(summary) })).toBe(terms)
})
