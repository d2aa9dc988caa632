import type { EventNames } from '../games/events.ts'
import type { Game } from '../games/game.ts'
import type { MatchEvent, MovedBy } from '../protocol/events.ts'
import { describeCancelled, describeResult, isolate, listed, plural, utcMinute } from '../protocol/wording.ts'
import type { CoreEvent, MatchState } from './state.ts'
import { shownName } from './suspension.ts'

export type CoreEventData = {
  [Type in CoreEvent['type']]: { type: Type; data: Extract<MatchEvent, { type: Type }>['data'] }
}[CoreEvent['type']]

interface SentenceContext extends EventNames {
  game: Game
  seat: number | null
  /** The seat that gave a turn more time. */
  giver?: number
}

const MANNER: Record<MovedBy, string> = {
  player: '',
  bot: '',
  autopilot: ' (autopilot)',
  timeout: ' (out of time, so the bot chose)',
  forced: ' (nothing else was legal)',
}

function due(deadline: string | null): string {
  return deadline === null ? '' : `, due ${utcMinute(deadline)}`
}

/** Says why a seat was left or a match cancelled, where everyone may know. */
export function seatingSentence(match: MatchState, raw: CoreEvent): string | null {
  const { cancelReason, declinedBy: by, matchmade } = match
  if (raw.type === 'match.cancelled')
    return describeCancelled({
      cancelReason,
      matchmade,
      declinedBy: by && { name: shownName(match, by.player, by.name) },
    })
  if (raw.type !== 'seat.left') return null
  if (raw.declinedAs) return `${isolate(shownName(match, raw.player, raw.declinedAs))} declined seat ${raw.seat + 1}.`
  return raw.wasFreed ? `Seat ${raw.seat + 1} was freed.` : null
}

export function sentenceFor(
  { type, data }: CoreEventData,
  { game, names, actor, seat, giver }: SentenceContext,
): string {
  switch (type) {
    case 'seat.joined':
      return `${actor} took seat ${Number(seat) + 1}.`
    case 'seat.left':
      return `${actor} left seat ${Number(seat) + 1}.`
    case 'seat.out':
      return data.reason === 'resigned' ? `${actor} resigned.` : `${actor} ran out of time once too often, and is out.`
    case 'match.started':
      return `${game.name} began, between ${listed(names)}.`
    case 'match.finished':
      return describeResult(data.result, names)
    case 'match.cancelled':
      return 'The match was cancelled.'
    case 'turn.started':
      return `It is ${actor}’s turn${due(data.deadline)}.`
    case 'turn.reminder':
      return `It is still ${actor}’s turn${due(data.deadline)}.`
    case 'turn.rescheduled':
      return giver === undefined
        ? `${actor}’s turn has a new deadline${due(data.deadline)}.`
        : `${names[giver]} gave ${actor} more time${due(data.deadline)}.`
    case 'turn.expired':
      return `${actor} ran out of time.`
    case 'move.made':
      return `${actor} ${game.describeMove(data.move)}${MANNER[data.by]}.`
    case 'cards.drawn':
      return `${actor} got ${data.cards?.length ? data.cards.join(' ') : plural(data.count, 'card')}.`
    case 'deal.started':
      return `Deal ${data.deal} began.`
    case 'stock.reshuffled':
      return `A new stock of ${plural(data.count, 'card')} was shuffled.`
    case 'message.posted':
      return data.text === null ? `${actor} wrote a message.` : `${actor} wrote: ${isolate(data.text)}`
    case 'rematch.offered':
      return `${actor} offered a rematch.`
  }
}
