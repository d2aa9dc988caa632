import type { Game } from '../games/game.ts'
import { gameFault } from '../games/game-fault.ts'
import { isoTime, isoTimeOrNull } from '../protocol/durations.ts'
import type { MatchEvent } from '../protocol/events.ts'
import { namesOf } from '../protocol/wording.ts'
import { ignores } from './chat.ts'
import { type CoreEventData, seatingSentence, sentenceFor } from './event-text.ts'
import { type CoreEvent, isOver, type LoggedEvent, type MatchState, type OwnRawEvent } from './state.ts'

/** A seat's number, someone with no seat, or a seat's webhook, which gets the chat but no seat's cards. */
export type Audience = number | 'spectator' | 'webhook'

export function isOwnEvent(game: Game, event: { type: string }): event is OwnRawEvent {
  return game.events.some(({ type }) => type === event.type)
}

/** An event's data, less what this audience may not know. */
export function visibleData(game: Game, match: MatchState, raw: CoreEvent, audience: Audience): CoreEventData {
  switch (raw.type) {
    case 'seat.joined':
    case 'seat.left':
    case 'match.started':
    case 'match.cancelled':
      return { type: raw.type, data: {} }
    case 'seat.out':
      return { type: raw.type, data: { reason: raw.reason } }
    case 'match.finished':
      return { type: raw.type, data: { result: raw.result } }
    case 'turn.started':
    case 'turn.reminder':
    case 'turn.rescheduled':
    case 'turn.expired':
      return { type: raw.type, data: { number: raw.number, deadline: isoTimeOrNull(raw.deadline) } }
    case 'move.made': {
      const isOwn = audience === raw.seat
      const move = isOwn ? raw.move : game.publicMove(raw.move)
      // Calling a move forced would tell the others that the hand had nothing to play.
      const by = raw.by === 'forced' && !isOwn && !isOver(match) ? 'player' : raw.by
      return { type: raw.type, data: { move, notation: game.formatMove(move), by } }
    }
    case 'cards.drawn': {
      const { cards, faceUp, seat } = raw
      return { type: raw.type, data: { count: cards.length, cards: faceUp || audience === seat ? cards : null } }
    }
    case 'deal.started':
      return { type: raw.type, data: { deal: raw.deal, table: raw.table } }
    case 'stock.reshuffled':
      return { type: raw.type, data: { count: raw.count } }
    case 'message.posted': {
      const isHidden = audience === 'spectator' || (audience !== 'webhook' && ignores(match, audience, raw.player))
      return { type: raw.type, data: { text: isHidden ? null : raw.text } }
    }
    case 'rematch.offered':
      return { type: raw.type, data: { match: raw.match } }
  }
}

/** The one door by which an event reaches anyone. Its sentence is made from the data that is left. */
export function viewEvent(
  game: Game,
  match: MatchState,
  { seq, version, at, raw }: LoggedEvent,
  audience: Audience,
): MatchEvent {
  const seat = 'seat' in raw ? (raw.seat ?? null) : null
  const names = namesOf(match.seats)
  const stillSeated =
    seat !== null && (isOwnEvent(game, raw) || !('player' in raw) || raw.player === match.seats[seat]?.player)
  const actor = (stillSeated && raw.type !== 'seat.left' && names[seat]) || 'A player'
  const head = { seq, version, at: isoTime(at) }
  if (!isOwnEvent(game, raw)) {
    const visible = visibleData(game, match, raw, audience)
    const giver = 'giver' in raw ? raw.giver : undefined
    return {
      ...head,
      ...visible,
      seat,
      text: seatingSentence(match, raw) ?? sentenceFor(visible, { game, names, actor, seat, giver }),
    }
  }
  const rules = game.events.find(({ type }) => type === raw.type)
  if (!rules) throw gameFault(game, 'events', `It does not declare "${raw.type}".`)
  const data = rules.redact?.(raw, { viewer: typeof audience === 'number' ? audience : null, seat }) ?? raw
  // Parsing drops every field that the game has not declared.
  const told = { ...head, seat, text: rules.text(data, { names, actor }), type: raw.type, data }
  const read = rules.schema.safeParse(told)
  if (read.success) return { ...told, data: read.data.data }
  const [issue] = read.error.issues
  throw gameFault(game, `the event ${raw.type}`, `${issue?.path.join('.')}: ${issue?.message}`)
}

/** For the start of a turn, a sentence on the turn before. It is made from what everyone saw of its moves. */
export function recapOf(match: MatchState, { raw }: LoggedEvent): string | null {
  const recap = raw.type === 'turn.started' ? raw.after : undefined
  return recap ? `${namesOf(match.seats)[recap.seat]} ${recap.did}.` : null
}
