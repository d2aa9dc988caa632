import * as z from 'zod'
import { cardSchema } from '../cards/schema.ts'
import { type AnyOwnType, type EventSchema, eventSchemaOf, schemaNameOf } from '../games/events.ts'
import { anyMoveSchema, anyTableSchema, idSchema, pageSchema, timeSchema } from './common.ts'
import { matchSchema, outReasonSchema, resultSchema } from './matches.ts'

export const movedBySchema = z.enum(['player', 'bot', 'autopilot', 'timeout', 'forced'])

const turnData = { number: z.int(), deadline: timeSchema.nullable() }

function event<Type extends string, Data extends z.ZodRawShape>(
  type: Type,
  description: string,
  data: Data,
): EventSchema<Type, Data> {
  return eventSchemaOf(type, description, data, schemaNameOf(type))
}

const coreEventSchema = z
  .discriminatedUnion('type', [
    event('seat.joined', 'A player or a bot took a seat.', {}),
    event('seat.left', 'A seat was given up or declined before the start.', {}),
    event('seat.out', 'A seat resigned or ran out of time.', { reason: outReasonSchema }),
    event('match.started', 'The match began.', {}),
    event('match.finished', 'The match has a result.', { result: resultSchema }),
    event('match.cancelled', 'The match will never start.', {}),
    event('turn.started', 'It is this seat’s turn.', turnData),
    event('turn.reminder', 'A quarter of the turn’s own time is left, apart from the bank.', turnData),
    event('turn.rescheduled', 'The turn’s deadline moved.', turnData),
    event('turn.expired', 'The turn’s deadline passed.', turnData),
    event('move.made', 'A move was played. Other seats see `forced` as `player` until the match is over.', {
      move: anyMoveSchema,
      notation: z.string(),
      by: movedBySchema,
    }),
    event('cards.drawn', 'A seat drew cards, or was dealt them.', {
      count: z.int(),
      cards: z.array(cardSchema).nullable().describe('Null for everyone else, unless the cards lay face up.'),
    }),
    event('deal.started', 'Cards were dealt.', { deal: z.int(), table: anyTableSchema }),
    event('stock.reshuffled', 'A new stock was made.', { count: z.int() }),
    event('message.posted', 'A seat wrote in the chat.', {
      text: z.string().nullable().describe('Null without a seat.'),
    }),
    event('rematch.offered', 'A seat asked for a rematch.', { match: idSchema }),
  ])
  .meta({ id: 'Event', description: 'Something that happened in a match, as the caller may see it.' })

export const CORE_EVENT_TYPES = coreEventSchema.options.map((option) => option.shape.type.value)

// These two describe answers, and parse nothing. The OpenAPI document adds the games' own events to each.
export const eventSchema: z.ZodType<MatchEvent> = coreEventSchema
export const eventTypeSchema: z.ZodType<EventType> = z.enum(CORE_EVENT_TYPES)

export const eventPageSchema = pageSchema(eventSchema, 'EventPage')
export const playedSchema = z
  .object({ match: matchSchema, events: z.array(eventSchema).describe('What this request set off.') })
  .meta({ id: 'Played' })

export type MovedBy = z.infer<typeof movedBySchema>
/** An event that any match can have. */
export type CoreMatchEvent = z.infer<typeof coreEventSchema>
export type OwnMatchEvent = Omit<CoreMatchEvent, 'type' | 'data'> & { type: AnyOwnType; data: object }
export type MatchEvent = CoreMatchEvent | OwnMatchEvent
export type EventType = MatchEvent['type']
export type Played = z.infer<typeof playedSchema>
