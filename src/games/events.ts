import * as z from 'zod'
import type { Card } from '../cards/card.ts'
import { seatNumberSchema } from './schemas.ts'

const envelope = z.object({
  seq: z.int().describe('Counts from 1, without gaps.'),
  version: z.int().describe('The match’s version once this had happened.'),
  at: z.iso.datetime(),
  seat: seatNumberSchema.nullable(),
  text: z.string().describe('A sentence for people.'),
})

export type EventSchema<Type extends string, Data extends z.ZodRawShape> = z.ZodObject<
  typeof envelope.shape & { type: z.ZodLiteral<Type>; data: z.ZodObject<Data> }
>

/** The name of an event's schema in the OpenAPI document. */
export function schemaNameOf(type: string): string {
  return `${type.replace(/(?:^|[-.])(\w)/g, (_, letter: string) => letter.toUpperCase())}Event`
}

/** An event as the API gives it. A game's own has no `id`, since another game may use the same type. */
export function eventSchemaOf<Type extends string, Data extends z.ZodRawShape>(
  type: Type,
  description: string,
  data: Data,
  id?: string,
): EventSchema<Type, Data> {
  return z
    .object({ ...envelope.shape, type: z.literal(type), data: z.object(data) })
    .meta({ description, ...(id && { id }) })
}

/** The events that any card game may give. The cards of a face-down draw are shown only to the seat that drew them. */
export type CardEvent<Table = object> =
  | { type: 'deal.started'; deal: number; table: Table }
  | { type: 'cards.drawn'; seat: number; cards: Card[]; faceUp: boolean }
  | { type: 'stock.reshuffled'; count: number }

const CARD_EVENT_TYPES: CardEvent['type'][] = ['deal.started', 'cards.drawn', 'stock.reshuffled']

export function isCardEvent(event: { type: string }): event is CardEvent {
  return CARD_EVENT_TYPES.some((type) => type === event.type)
}

/** The names for an event's sentence. */
export interface EventNames {
  /** By seat. */
  names: string[]
  /** The name of the seat that the event is about. */
  actor: string
}

export interface EventRules<Data> {
  /** A whole sentence, made from what `redact` has left. The web table may put "You" in the place of the actor. */
  text(data: Data, names: EventNames): string
  /** The data as `viewer` may see it. `viewer` is null for spectators and webhooks. Without this, all is public. */
  redact?(data: Data, who: { viewer: number | null; seat: number | null }): Data
}

/**
 * Stands for the type of any event that a game adds, in code that knows no game. TypeScript cannot say "any text but
 * the core's types", and with `string` here, checking an event's `type` would no longer narrow its data.
 */
export type AnyOwnType = '(a game’s own)'

/** A type of event that a game adds. */
export interface OwnEventType<Type extends string = string, Data = object> extends EventRules<Data> {
  type: Type
  schema: z.ZodType<{ type: Type; data: Data }>
}

/** An event of one of these types, as a game gives it: its data, with `seat` if it is about one. */
export type OwnEvent<Types extends OwnEventType> = Types extends {
  type: infer Type
  schema: z.ZodType<{ data: infer Data }>
}
  ? { type: Type; seat?: number } & Data
  : never

/**
 * Declares an event of a game's own. Another game may declare the same `type` with other data.
 *
 * @example
 * const trickWon = defineEvent({
 *   type: 'trick.won',
 *   description: 'A seat took a trick.',
 *   data: { points: z.int() },
 *   text: ({ points }, { actor }) => `${actor} won ${plural(points, 'point')}.`,
 * })
 * // In `apply`: events.push({ type: 'trick.won', seat, points: 3 })
 */
export function defineEvent<const Type extends string, Data extends z.ZodRawShape>({
  description,
  data,
  ...rest
}: { type: Type; description: string; data: Data } & EventRules<z.output<z.ZodObject<Data>>>): {
  type: Type
  schema: EventSchema<Type, Data>
} & EventRules<z.output<z.ZodObject<Data>>> {
  return { ...rest, schema: eventSchemaOf(rest.type, description, data) }
}
