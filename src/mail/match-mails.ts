import type { Catalogue } from '../games/catalogue.ts'
import { describePick } from '../games/picks.ts'
import { matchTerms } from '../notifications/match-terms.ts'
import type { Notice, Standing } from '../notifications/notices.ts'
import type { SeatInMatch } from '../notifications/seat-events.ts'
import { type Dialect, dayAndTime, matchName, noticeSentence } from '../notifications/sentence.ts'
import type { MatchEvent } from '../protocol/events.ts'
import type { Match, MatchSummary } from '../protocol/matches.ts'
import { describeResult, namesOf, plural } from '../protocol/wording.ts'
import { type Block, button, linkedItem, moveList, paragraph, smallPrint, story, warning } from './blocks.ts'
import { board } from './board.ts'
import type { Content } from './layout.ts'

export interface Reader {
  origin: string
  timeZone: string
  games: Catalogue
}

/** A match as a mail may show it. Without play by mail, `match` and `events` are a spectator's. */
export interface MailedMatch {
  match: Match
  seat: number
  /** What has happened lately. */
  events: MatchEvent[]
}

/** Why a reply is answered. It `isLast` if another reply like it will not be. */
export type Answer = ({ why: 'played' | 'late' | 'revoked' } | { why: 'refused'; detail: string }) & {
  isLast?: boolean
}

const MOST_EVENTS = 25
const UNTOLD = /^(turn\.(started|reminder|rescheduled)|match\.(finished|cancelled)|seat\.joined|message\.)/

const HEADINGS: Record<Notice['kind'], string> = {
  move: 'Your turn',
  reminder: 'Still your turn',
  expired: 'Your time ran out',
  accept: 'An invitation',
  start: 'Ready to start',
  over: 'The match is over',
  chat: 'A message',
  freed: 'Your seat was freed',
}

// A block escapes its own text.
function dialectOf({ timeZone }: Reader): Dialect {
  return { quote: (text) => text, time: (iso) => dayAndTime(iso, timeZone) }
}

function about(summary: MatchSummary, seat: number, { games }: Reader): SeatInMatch {
  return { summary, seat, ...games.wordsFor(summary) }
}

function nameOf(summary: MatchSummary, seat: number, reader: Reader): string {
  return matchName(about(summary, seat, reader), seat, dialectOf(reader))
}

function linkTo({ id }: MatchSummary, { origin }: Reader): string {
  return `${origin}/m/${id}`
}

function news({ match, events }: MailedMatch): Block[] {
  const told = events.filter(({ type }) => !UNTOLD.test(type)).map(({ text }) => text)
  const sentences = told.length > MOST_EVENTS ? ['…', ...told.slice(-MOST_EVENTS)] : told
  return sentences.length > 0 ? [story(sentences, namesOf(match.seats))] : []
}

function howToReply({ match: { you, turn }, seat }: MailedMatch, replyTo: string | null): Block[] {
  if (!you || replyTo === null) return turn?.seat === seat ? [smallPrint('A reply to this mail plays nothing.')] : []
  const { legalMoves } = you
  const several = legalMoves.some(({ final }) => !final) ? ' Put commas between several.' : ''
  return [
    paragraph(`Reply with a move, such as “${legalMoves[0]?.notation}”.${several}`),
    moveList(legalMoves, replyTo),
    ...legalMoves.flatMap(({ pick }) => (pick ? paragraph(describePick(pick)) : [])),
    paragraph(
      'Only one tap or reply to this mail will be played. If your turn goes on, or the reply is refused, a new mail comes. If it ends your turn, none does.',
    ),
    smallPrint(
      'A move with * comes last in a reply. Nothing below a line of “--” is read. Whoever has this mail can move for you, so do not forward it.',
    ),
  ]
}

function position(mailed: MailedMatch, reader: Reader, replyTo: string | null): Block[] {
  const { match, seat } = mailed
  return [
    ...news(mailed),
    ...board(reader.games.of(match), match, seat),
    ...howToReply(mailed, replyTo),
    button('Open the match', linkTo(match, reader)),
  ]
}

export function noticeMail(notice: Notice, mailed: MailedMatch, reader: Reader, replyTo: string | null): Content {
  const { match, seat } = mailed
  const heading = HEADINGS[notice.kind]
  // The news below tells the last turn in full.
  const brief = notice.kind === 'move' ? { ...notice, detail: null } : notice
  return {
    subject: `${heading}: ${nameOf(match, seat, reader)}`,
    heading,
    blocks: [
      paragraph(noticeSentence(about(match, seat, reader), brief, dialectOf(reader))),
      ...position(mailed, reader, replyTo),
    ],
  }
}

export function freedMail({ detail }: Notice, origin: string): Content {
  const heading = HEADINGS.freed
  return { subject: heading, heading, blocks: [paragraph(detail ?? ''), button('Open Postcard', `${origin}/`)] }
}

function whoseTurn({ turn, result, seats }: MatchSummary, seat: number, { timeZone }: Reader): string {
  if (result) return describeResult(result, namesOf(seats))
  if (!turn) return 'The match is over.'
  const due = turn.deadline ? `, due ${dayAndTime(turn.deadline, timeZone)}` : ''
  return `It is ${turn.seat === seat ? 'your' : `${namesOf(seats)[turn.seat]}’s`} turn${due}.`
}

const NOT_PLAYED = {
  late: 'The match has moved on since the mail that you answered, perhaps by an earlier reply of yours, so this reply was not played. Here is how it stands.',
  revoked: 'Play by mail was turned off after the mail that you answered was sent, so no reply to that mail is played.',
}

const LAST_ANSWER =
  'This is the last answer to such a reply, so that no machine can keep mail going round. If your next reply gets none, open the match to see whether it was played.'

export function answerMail(answer: Answer, mailed: MailedMatch, reader: Reader, replyTo: string | null): Content {
  const { match, seat } = mailed
  const heading = answer.why === 'played' ? 'Your turn goes on' : 'Nothing was played'
  return {
    subject: `${heading}: ${nameOf(match, seat, reader)}`,
    heading,
    blocks: [
      ...(answer.why === 'played' ? [] : [warning(answer.why === 'refused' ? answer.detail : NOT_PLAYED[answer.why])]),
      ...(answer.isLast ? [warning(LAST_ANSWER)] : []),
      paragraph(whoseTurn(match, seat, reader)),
      ...position(mailed, reader, replyTo),
    ],
  }
}

export const MOST_IN_A_DIGEST = 40

function digestLine({ summary, seat, needs }: Standing, reader: Reader): Block {
  const missed = needs === 'move' && summary.seats[seat]?.timeouts ? ' Your last turn ran out of time.' : ''
  const lobby = {
    accept: `You are invited. ${matchTerms(about(summary, seat, reader))}`,
    start: 'It is full, and waits for you to start it.',
  }
  const detail = needs === 'accept' || needs === 'start' ? lobby[needs] : whoseTurn(summary, seat, reader) + missed
  return linkedItem(nameOf(summary, seat, reader), detail, linkTo(summary, reader))
}

/** `matches` wait for the player, most urgent first, or have ended since the last digest. */
export function digestMail(matches: Standing[], reader: Reader): Content {
  const waiting = matches.filter(({ needs }) => needs !== null).length
  const count = (matching: number): string => (matching === 1 ? '1 match' : `${matching} matches`)
  const heading =
    waiting > 0
      ? `${count(waiting)} ${waiting === 1 ? 'waits' : 'wait'} for you`
      : `${count(matches.length)} ${matches.length === 1 ? 'has' : 'have'} ended`
  const more = matches.length - MOST_IN_A_DIGEST
  return {
    subject: heading,
    heading,
    blocks: [
      ...matches.slice(0, MOST_IN_A_DIGEST).map((standing) => digestLine(standing, reader)),
      ...(more > 0 ? [button(`See ${plural(more, 'other')}`, reader.origin)] : []),
    ],
  }
}
