import type { Catalogue } from '../../src/games/catalogue.ts'
import { schemaNameOf } from '../../src/games/events.ts'
import { CORE_EVENT_TYPES } from '../../src/protocol/events.ts'
import { eventFiltersWith } from '../../src/protocol/webhooks.ts'
import { asSchema, convert, lookUp, type Named, refTo, type Schema } from './json-schema.ts'

function distinct<Value>(values: Value[]): Value[] {
  return [...new Map(values.map((value) => [JSON.stringify(value), value])).values()]
}

/** A discriminator maps a type to one schema, so where games mean different things by a type, its data is a union. */
function schemaOfType(named: Named, { versions }: Catalogue, type: string): Schema {
  const declarations = versions.flatMap(({ events }) => events.filter((event) => event.type === type))
  const shapes = distinct(declarations.map(({ schema }) => convert(named, schema, 'output')))
  const first = asSchema(shapes[0])
  if (shapes.length === 1) return first
  const anyOf = shapes.map(({ description, properties }) => ({ description, ...asSchema(properties?.data) }))
  return {
    ...first,
    description: `A \`${type}\` of any game that has one.`,
    properties: { ...first.properties, data: { anyOf } },
  }
}

/** Adds the games' types, after the core's, to each `type` field that lists those. */
function widenTypeFields(named: Named, ownTypes: readonly string[]): void {
  for (const [name, schema] of named) {
    const field = asSchema(schema.properties?.type ?? {})
    const values = field.enum ?? []
    if (!CORE_EVENT_TYPES.every((type) => values.includes(type))) continue
    const type = { ...field, enum: values.toSpliced(CORE_EVENT_TYPES.length, 0, ...ownTypes) }
    named.set(name, { ...schema, properties: { ...schema.properties, type } })
  }
}

/** src/protocol knows only the events that any match can have. This adds those that the games declare. */
export function addOwnEvents(named: Named, games: Catalogue): void {
  const { eventTypes } = games
  for (const type of eventTypes) {
    const name = schemaNameOf(type)
    if (named.has(name)) throw new Error(`The event "${type}" would be named ${name}, as another schema is.`)
    named.set(name, schemaOfType(named, games, type))
  }
  const event = lookUp(named, 'Event')
  named.set('Event', { ...event, oneOf: [...(event.oneOf ?? []), ...eventTypes.map(schemaNameOf).map(refTo)] })
  named.set('EventFilter', { ...lookUp(named, 'EventFilter'), enum: eventFiltersWith(eventTypes) })
  widenTypeFields(named, eventTypes)
}
