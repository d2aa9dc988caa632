import { isoTime } from '../../protocol/durations.ts'
import type { MatchEvent } from '../../protocol/events.ts'
import {
  DEFAULT_WEBHOOK_EVENTS,
  INVITED,
  type InvitedPayload,
  type OrganisedPayload,
  TOURNAMENT_NEWS,
  type WebhookPayload,
} from '../../protocol/webhooks.ts'
import { isolate, titleOf } from '../../protocol/wording.ts'
import type { NewDelivery } from '../channel.ts'
import type { Message } from '../endpoint.ts'
import { matchesFilter, type NotifiedEvent, type SeatEvents, turnOf, writerOf } from '../seat-events.ts'
import { eventSentence, noticeSentence } from '../sentence.ts'
import { type TournamentNotice, tournamentName, tournamentSentence } from '../tournament-notices.ts'
import { type ChatService, chatServiceOf, jsonMessage } from './chat-services.ts'
import type { WebhookTarget } from './webhook.ts'

type Settings = Pick<WebhookTarget, 'url' | 'format' | 'match' | 'events' | 'mention' | 'organised'>

/** `seat` is null for the organiser. */
type Told = Omit<SeatEvents, 'seat'> & { seat: number | null }

function asksFor(filters: string[], events: NotifiedEvent[]): NotifiedEvent[] {
  return events.filter(({ event }) => filters.some((filter) => matchesFilter(filter, event.type)))
}

/** A player who chose no events wants whatever a person should know, which is more than the default events say. */
function isPersonal({ match, events, organised }: Settings): boolean {
  return match === null && !organised && String(events.toSorted()) === String(DEFAULT_WEBHOOK_EVENTS.toSorted())
}

function callsSeat({ type, seat }: MatchEvent, own: number | null): boolean {
  return seat === own && (type === 'turn.started' || type === 'turn.reminder')
}

function standardDeliveries({ events: filters }: Settings, { seat, summary, events, notices }: Told): NewDelivery[] {
  const deliveries = asksFor(filters, events).map(({ event }): NewDelivery => {
    const head = { type: event.type, timestamp: event.at }
    const payload: WebhookPayload | OrganisedPayload =
      seat === null ? { ...head, data: { match: summary, event } } : { ...head, data: { seat, match: summary, event } }
    return { type: event.type, seq: event.seq, writer: writerOf(event, summary), message: jsonMessage(payload) }
  })
  if (seat === null || !filters.includes(INVITED) || !notices.some(({ kind }) => kind === 'accept')) return deliveries
  const invited: InvitedPayload = {
    type: INVITED,
    timestamp: summary.createdAt,
    data: { seat, match: summary, event: null },
  }
  return [{ type: INVITED, seq: null, message: jsonMessage(invited) }, ...deliveries]
}

function chatDeliveries(webhook: Settings, service: ChatService, change: Told, origin: string): NewDelivery[] {
  const { seat, summary, gameName } = change
  const given = titleOf(summary)
  const title = given === null ? gameName : `${gameName}: ${isolate(given)}`
  const say = (seq: number, sentence: string, path: string, mention: string | null): Omit<NewDelivery, 'type'> => ({
    seq,
    message: service.render({ sentence, title, link: `${origin}${path}`, mention }),
    once: { key: `${webhook.url} ${seq} ${sentence}`, pings: mention !== null },
  })
  const personal = isPersonal(webhook)
  const events = asksFor(personal ? [...webhook.events, 'turn.expired'] : webhook.events, change.events)
  const wanted = personal ? ['accept', 'start', 'freed'] : webhook.events.includes(INVITED) ? ['accept'] : []
  const notices = change.notices.filter(({ kind }) => wanted.includes(kind))
  return [
    ...events.map((notified) => {
      const { event } = notified
      const sentence = eventSentence(change, notified, webhook.match === null ? seat : null, service)
      const linked = event.type === 'rematch.offered' ? event.data.match : summary.id
      const mention = callsSeat(event, seat) ? webhook.mention : null
      return {
        type: event.type,
        turn: turnOf(event),
        writer: writerOf(event, summary),
        ...say(event.seq, sentence, `/m/${linked}`, mention),
      }
    }),
    ...notices.flatMap((notice) =>
      seat === null
        ? []
        : {
            type: notice.type,
            ...say(
              notice.seq,
              noticeSentence({ ...change, seat }, notice, service),
              notice.kind === 'freed' ? '/' : `/m/${summary.id}`,
              null,
            ),
          },
    ),
  ]
}

/** What a webhook asked for of a change. `origin` is where links lead. */
export function renderWebhook(webhook: Settings, change: Told, origin: string): NewDelivery[] {
  if (Boolean(webhook.organised) !== (change.seat === null)) return []
  const service = chatServiceOf(webhook.format)
  return service ? chatDeliveries(webhook, service, change, origin) : standardDeliveries(webhook, change)
}

/** A chat service is told of a tournament's start and end if it would be told of a match's. */
export function renderTournamentChat(webhook: Settings, notice: TournamentNotice, origin: string): NewDelivery[] {
  const service = chatServiceOf(webhook.format)
  const like = notice.kind === 'started' ? 'match.started' : 'match.finished'
  if (!service || webhook.match !== null || !webhook.events.some((filter) => matchesFilter(filter, like))) return []
  const { id, title } = notice.tournament
  const sentence = `${tournamentName(notice, service)}: ${tournamentSentence(notice, service)}`
  const message = service.render({ sentence, title, link: `${origin}/t/${id}`, mention: null })
  return [{ type: TOURNAMENT_NEWS, seq: null, message, once: { key: `${origin} ${webhook.url}`, pings: false } }]
}

export function renderWebhookTest({ format }: Settings, origin: string, now: number): Message {
  const sentence = 'This is a test from Postcard. News of your games will come here.'
  const data = { seat: null, match: null, event: null }
  return (
    chatServiceOf(format)?.render({ sentence, title: 'Postcard', link: `${origin}/`, mention: null }) ??
    jsonMessage({ type: 'webhook.test', timestamp: isoTime(now), data } satisfies WebhookPayload)
  )
}
