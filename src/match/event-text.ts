import type { Game } from '../games/game.ts'
import type { EventType, MatchEvent, MovedBy } from '../protocol/events.ts'
import { describeResult, listed, plural, utcMinute } from '../protocol/wording.ts'

export type EventFacts = {
  [Type in EventType]: { type: Type; data: Extract<MatchEvent, { type: Type }>['data'] }
}[EventType]

interface Cast {
  game: Game
  names: string[]
  /** The name of whoever the event is about. */
  actor: string
  seat: number | null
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

export function sentenceFor({ type, data }: EventFacts, { game, names, actor, seat }: Cast): string {
  switch (type) {
    case 'seat.joined':
      return `${actor} took seat ${seat}.`
    case 'seat.left':
      return `${actor} left seat ${seat}.`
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
      return `${actor}’s turn has a new deadline${due(data.deadline)}.`
    case 'turn.expired':
      return `${actor} ran out of time.`
    case 'move.made':
      return `${actor} ${game.describeMove(data.move)}${MANNER[data.by]}.`
    case 'cards.drawn':
      return `${actor} got ${data.cards?.length ? data.cards.join(' ') : plural(data.count, 'card')}.`
    case 'deal.started':
      return `Deal ${data.deal} began.`
    case 'deal.ended': {
      const how = data.wentOut === null ? 'nobody could go on' : `${names[data.wentOut]} went out`
      const penalties = data.penalties.map((penalty, index) => `${names[index]} ${penalty}`)
      return `Deal ${data.deal} ended: ${how}. Penalties: ${penalties.join(', ')}.`
    }
    case 'chips.paid':
      return `${actor} paid ${plural(data.chips, 'chip')} for playing no card.`
    case 'stock.reshuffled':
      return `A new stock of ${plural(data.count, 'card')} was shuffled.`
    case 'message.posted':
      return data.text === null ? `${actor} wrote a message.` : `${actor} wrote: ${data.text}`
    case 'rematch.offered':
      return `${actor} offered a rematch.`
  }
}
