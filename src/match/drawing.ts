import { drawLayout, wrap } from '../games/drawing.ts'
import type { Game, Scene } from '../games/game.ts'
import { describePick } from '../games/picks.ts'
import type { Page } from '../protocol/common.ts'
import { DRAWING_PARTS, type DrawingPart } from '../protocol/drawing.ts'
import { isoTime, SECOND } from '../protocol/durations.ts'
import type { MatchEvent } from '../protocol/events.ts'
import type { LegalMove, Match } from '../protocol/matches.ts'
import {
  describeCancelled,
  describeResult,
  eventLines,
  isolate,
  logEntry,
  namesOf,
  utcMinute,
} from '../protocol/wording.ts'
import { withFallback } from './fallback.ts'
import { lookOf } from './layout.ts'
import { needsOfViewer } from './needs.ts'

const WIDTH = 78

function heading(game: Game, match: Match): string {
  const marks = [
    match.title && isolate(match.title),
    match.tournament && `${isolate(match.tournament.title)}, round ${match.tournament.round}`,
    match.organiser && `organised by ${isolate(match.organiser.name)}`,
    match.practice ? 'practice deal' : null,
    match.rated ? 'rated' : null,
    `version ${match.version}`,
  ]
  return `${[game.name, ...marks].filter(Boolean).join(' · ')}\nMatch ${match.id}`
}

function waitingRoom({ seats, invite, watch, you, status, matchmade }: Match): string {
  const lines = seats.map(({ seat, kind, name }) => {
    const note = kind === 'reserved' ? ' (invited)' : seat === you?.seat ? ' (you)' : ''
    return `  Seat ${seat + 1}  ${isolate(name ?? 'open')}${note}`
  })
  const inviting =
    invite && status === 'waiting' && !matchmade
      ? ['', `Invite code ${invite.code}`, `Invite link ${invite.url}`, `Watch link  ${watch?.url}`]
      : []
  return [...lines, ...inviting].join('\n')
}

function ratingLine({ ratingChanges }: Match, names: string[]): string {
  const changes = ratingChanges?.map(({ before, after }, seat) => `${names[seat]} ${before} → ${after}`)
  return changes ? `\nRatings: ${changes.join(', ')}.` : ''
}

function dueTimes(deadline: string, bankLeft = 0): string {
  const bankBegins = isoTime(Date.parse(deadline) - bankLeft * SECOND)
  return `due ${utcMinute(deadline)}${bankLeft > 0 ? `, on the bank from ${utcMinute(bankBegins)}` : ''}`
}

function statusLine(match: Match, names: string[]): string {
  const { turn, result, status, seats, you, organiser } = match
  if (result) return describeResult(result, names) + ratingLine(match, names)
  if (status === 'cancelled') return describeCancelled(match)
  const needs = needsOfViewer(match)
  if (needs === 'accept') return 'You are invited: join to accept, or leave to decline.'
  if (needs === 'start') return 'It is full, and waits for you to start it.'
  if (!turn && match.matchmade) return 'Looking for an opponent, for up to a week. Leave to stop.'
  if (!turn)
    return seats.every(({ kind }) => kind === 'player' || kind === 'bot')
      ? `Waiting for the ${organiser ? 'organiser' : 'host'} to start.`
      : 'Waiting for players.'
  const whose = you?.legalMoves.length ? 'Your turn' : `${names[turn.seat]}’s turn`
  return turn.deadline ? `${whose}, ${dueTimes(turn.deadline, seats[turn.seat]?.bankLeft)}.` : `${whose}.`
}

function moveList(moves: LegalMove[]): string {
  const labels = moves.map(({ notation, final }) => (final ? `${notation} *` : notation))
  const columnWidth = Math.max(...labels.map((label) => label.length)) + 3
  const columns = Math.max(1, Math.floor(WIDTH / columnWidth))
  const rows = Array.from({ length: Math.ceil(labels.length / columns) }, (_, row) =>
    `  ${labels
      .slice(row * columns, (row + 1) * columns)
      .map((label) => label.padEnd(columnWidth))
      .join('')}`.trimEnd(),
  )
  const picks = moves.flatMap(({ pick }) => (pick ? wrap(describePick(pick).split(' '), WIDTH) : []))
  return ['Legal moves (* comes last in a request):', ...rows, ...picks].join('\n')
}

export function sceneOf({ options, seats, you, turn }: Match, table: object): Scene {
  return {
    options,
    table,
    names: namesOf(seats),
    seat: you?.seat ?? null,
    hand: you?.hand ?? null,
    privateView: you?.privateView,
    turn: turn?.seat ?? null,
  }
}

/** A drawing that fails must not cost anyone the answer to their move, or the mail of their turn. */
export function drawScene(game: Game, scene: Scene): string {
  return (withFallback(() => game.draw(scene), null) ?? drawLayout(lookOf(game, scene), scene)).trimEnd()
}

/** Draws a viewer's match, and so can show nothing that the viewer's JSON does not. */
export function drawMatch(
  game: Game,
  match: Match,
  events: MatchEvent[] = [],
  parts: readonly string[] = DRAWING_PARTS,
): string {
  const { table, you } = match
  const names = namesOf(match.seats)
  const news = events.filter(({ type }) => type !== 'turn.started' && type !== 'match.finished')
  const drawn: Record<DrawingPart, string> = {
    news: news.map(eventLines).join('\n'),
    heading: heading(game, match),
    table: table ? drawScene(game, sceneOf(match, table)) : waitingRoom(match),
    status: statusLine(match, names),
    moves: you?.legalMoves.length ? moveList(you.legalMoves) : '',
  }
  const wanted = DRAWING_PARTS.filter((part) => parts.includes(part) && drawn[part])
  return `${wanted.map((part) => drawn[part]).join('\n\n')}\n`
}

export function drawLog({ items, next }: Page<MatchEvent>): string {
  const lines = [...items.map(logEntry), ...(next === null ? [] : [`More follow, with ?after=${next}`])]
  return lines.map((line) => `${line}\n`).join('')
}
