// Event types may be added, and a client generated from a closed list throws on the first new one.
import { asSchema, lookUp, type Named, refTo, taggedUnion, variantsOf } from './json-schema.ts'

/**
 * Generators take a discriminator's list for the whole, so it goes one level down. The outer union is an `anyOf`, since
 * those that ignore `not` would find two matches in a `oneOf`.
 */
function openEvent(named: Named, types: string[]): void {
  const event = lookUp(named, 'Event')
  const envelope = lookUp(named, 'SeatLeftEvent')
  named.set('UnknownEvent', {
    ...envelope,
    description: 'An event of a type that was added after this document. Show its `text`, or ignore it.',
    properties: {
      ...envelope.properties,
      type: { type: 'string', not: { enum: types } },
      data: { type: 'object' },
    },
  })
  named.set('KnownEvent', taggedUnion(named, variantsOf(event), 'type'))
  named.set('Event', {
    description: event.description,
    anyOf: [refTo('KnownEvent'), refTo('UnknownEvent')],
    // TypeScript cannot narrow by `type` past a plain string. openapi-typescript, alone, reads this and gives it a literal.
    'x-narrowing': { oneOf: [refTo('UnknownEvent')], discriminator: { propertyName: 'type' } },
  })
}

/** Makes any text fit a field that lists event types, and keeps the list for readers. */
function openTypeFields(named: Named, types: string[]): void {
  for (const [name, schema] of named) {
    const { enum: values, ...type } = asSchema(schema.properties?.type ?? {})
    if (!values || !types.every((known) => values.includes(known))) continue
    const open = { ...type, description: 'More types may be added.', 'x-extensible-enum': values }
    named.set(name, { ...schema, properties: { ...schema.properties, type: open } })
  }
}

function tagPayload(named: Named, types: string[]): void {
  const mapping = {
    ...Object.fromEntries(types.map((type) => [type, refTo('EventPayload').$ref])),
    'webhook.test': refTo('TestPayload').$ref,
  }
  named.set('WebhookPayload', { ...lookUp(named, 'WebhookPayload'), discriminator: { propertyName: 'type', mapping } })
}

export function describeOpenSets(named: Named, types: string[]): void {
  openEvent(named, types)
  openTypeFields(named, types)
  tagPayload(named, types)
}
