import { DAY, MINUTE, SECOND } from '../../protocol/durations.ts'
import { digest } from '../../protocol/secrets.ts'
import type { Message } from '../endpoint.ts'
import { matchTerms } from '../match-terms.ts'
import type { Notice, Standing } from '../notices.ts'
import type { SeatInMatch } from '../seat-events.ts'
import { clip, type Dialect, dayAndTime, matchName } from '../sentence.ts'
import { type TournamentNotice, tournamentName, tournamentSentence } from '../tournament-notices.ts'

export interface PushContext {
  /** Where a tap leads. */
  origin: string
  timeZone: string
  /** How many turns wait for the player, or null if this device may not know. */
  turns: number | null
  now: number
}

interface Shown {
  title: string
  body: string
  navigate: string
  /** A notification replaces any other with this tag. */
  tag: string
}

const LONGEST_TEXT = 300
const KEPT_FOR = { least: MINUTE, usually: 7 * DAY, most: 28 * DAY }

function bodyOf({ kind, detail }: Notice, about: Standing & SeatInMatch, { time }: Dialect): string {
  const { summary, needs } = about
  const due = summary.turn?.deadline ? `, due ${time(summary.turn.deadline)}` : ''
  const said = clip(detail ?? '', LONGEST_TEXT)
  // These replace the call to a turn on the screen, so they repeat it.
  const andTurn = needs === 'move' ? `\nYour turn${due}.` : ''
  switch (kind) {
    case 'move':
      return `Your turn${due}. ${said}`.trim()
    case 'reminder':
      return `It is still your turn${due}.`
    case 'expired':
      return `Your turn ran out of time.${andTurn}`
    case 'accept':
      return `You are invited to play. ${matchTerms(about)}`
    case 'start':
      return 'The match is full, and waits for you to start it.'
    case 'over':
    case 'chat':
    case 'freed':
      return `${said}${andTurn}`
  }
}

/** The declarative form, which Safari shows by itself and the service worker shows elsewhere. */
function pushMessage(shown: Shown, turns: number | null, keptFor: number, urgency: 'high' | 'normal'): Message {
  // Safari first read the badge as text inside the notification, and the standard has it as a number outside.
  const body = {
    web_push: 8030,
    notification: { ...shown, lang: 'en', app_badge: turns?.toString() },
    app_badge: turns ?? undefined,
  }
  const ttl = String(Math.ceil(Math.min(Math.max(keptFor, KEPT_FOR.least), KEPT_FOR.most) / SECOND))
  // The push service reads the topic, and so is not given the match's id.
  return {
    body: JSON.stringify(body),
    headers: { ttl, urgency, topic: digest(shown.navigate + shown.tag).padEnd(32, 'A') },
  }
}

export function renderPush(notice: Notice, about: Standing & SeatInMatch, context: PushContext): Message {
  const { origin, timeZone, turns, now } = context
  const dialect: Dialect = { quote: (text) => text, time: (iso) => dayAndTime(iso, timeZone) }
  const shown = {
    title: matchName(about, about.seat, dialect),
    body: bodyOf(notice, about, dialect),
    navigate: `${origin}/m/${notice.match}`,
    tag: notice.match,
  }
  const deadline = notice.kind === 'move' || notice.kind === 'reminder' ? about.summary.turn?.deadline : null
  const keptFor = deadline ? Date.parse(deadline) - now : KEPT_FOR.usually
  return pushMessage(shown, turns, keptFor, about.needs === null ? 'normal' : 'high')
}

export function renderTournamentPush(notice: TournamentNotice, origin: string): Message {
  const [{ id }, plain] = [notice.tournament, { quote: (text: string) => text }]
  const words = { title: tournamentName(notice, plain), body: tournamentSentence(notice, plain) }
  return pushMessage({ ...words, navigate: `${origin}/t/${id}`, tag: id }, null, KEPT_FOR.usually, 'normal')
}

/** Its tag is the match's, so that it replaces whatever the device still shows of that. */
export function renderFreedPush({ match, detail }: Notice, origin: string, turns: number | null): Message {
  const shown = { title: 'Your seat was freed', body: detail ?? '', navigate: `${origin}/`, tag: match }
  return pushMessage(shown, turns, KEPT_FOR.usually, 'normal')
}

export function renderPushTest(origin: string): Message {
  const body = 'This is a test. You will be told like this when it is your turn.'
  return pushMessage({ title: 'Postcard', body, navigate: `${origin}/`, tag: 'test' }, null, 5 * MINUTE, 'high')
}
