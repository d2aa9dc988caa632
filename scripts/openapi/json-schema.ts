import { z } from 'zod'

export type Schema = z.core.JSONSchema.JSONSchema
export type Named = Map<string, Schema>
/** `input` is what the server takes, and `output` what it gives. */
export type Direction = 'input' | 'output'

const PREFIX = '#/components/schemas/'

export const refTo = (name: string): Schema => ({ $ref: PREFIX + name })
export const nameIn = (ref: string): string => ref.slice(ref.lastIndexOf('/') + 1)

export function asSchema(value: unknown): Schema {
  if (typeof value !== 'object' || value === null) throw new Error(`Expected a schema, not ${JSON.stringify(value)}.`)
  return { ...value }
}

export function lookUp(named: Named, name: string): Schema {
  const schema = named.get(name)
  if (!schema) throw new Error(`No schema is named ${name}.`)
  return schema
}

/** A copy in which each reference has been replaced. */
export function mapRefs(schema: Schema, replace: (name: string) => Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (_key, value) =>
    typeof value?.$ref === 'string' ? { ...value, ...replace(nameIn(value.$ref)) } : value,
  )
}

/** The names that `root` refers to, directly or through others. */
export function reachable(named: Named, root: object, found = new Set<string>()): Set<string> {
  JSON.stringify(root, (key, value) => {
    if (key === '$ref' && value.startsWith(PREFIX) && !found.has(nameIn(value))) {
      reachable(named, lookUp(named, nameIn(value)), found.add(nameIn(value)))
    }
    return value
  })
  return found
}

/** Converts a zod schema. Each part of it that has an `id` goes into `named`, and a reference takes its place. */
export function convert(named: Named, schema: z.ZodType, io: Direction): Schema {
  // Wrapped, so that a schema with an id of its own becomes a reference too.
  const converted = z.toJSONSchema(z.object({ schema }), { io, override: ({ jsonSchema }) => tidy(jsonSchema, io) })
  const { $defs = {}, properties } = mapRefs(converted, refTo)
  for (const [name, { id: _id, ...definition }] of Object.entries($defs)) {
    const earlier = named.get(name)
    if (earlier && JSON.stringify(earlier) !== JSON.stringify(definition)) {
      throw new Error(`${name} has two shapes. If requests and answers differ, give each its own id.`)
    }
    named.set(name, definition)
  }
  return asSchema(properties?.schema)
}

function tidy(schema: Schema, io: Direction): void {
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum
  if (schema.format === 'date-time') delete schema.pattern
  // Answers may gain fields, and a generated client must not refuse them.
  if (io === 'output' && schema.additionalProperties === false) delete schema.additionalProperties
}

/**
 * A union of named schemas, told apart by the one value that each allows for `propertyName`. A discriminator maps a
 * value to one schema, so those that share a value go in a union of their own, which `nameShared` names.
 */
export function taggedUnion(
  named: Named,
  names: string[],
  propertyName: string,
  nameShared?: (tag: string) => string,
): Schema {
  const tagOf = (name: string): string => String(asSchema(lookUp(named, name).properties?.[propertyName]).const)
  const variants = [...new Set(names.map(tagOf))].map((tag): [string, string] => {
    const group = names.filter((name) => tagOf(name) === tag)
    const [only, another] = group
    if (only && !another) return [tag, only]
    if (!nameShared) throw new Error(`${group.join(' and ')} have the same ${propertyName}, "${tag}".`)
    named.set(nameShared(tag), { description: `A \`${tag}\` of any game that has one.`, anyOf: group.map(refTo) })
    return [tag, nameShared(tag)]
  })
  const mapping = Object.fromEntries(variants.map(([tag, name]) => [tag, PREFIX + name]))
  return { oneOf: variants.map(([, name]) => refTo(name)), discriminator: { propertyName, mapping } }
}

export function variantsOf(union: Schema): string[] {
  return (union.oneOf ?? union.anyOf ?? []).flatMap(({ $ref }) => ($ref ? [nameIn($ref)] : []))
}

export function pascalCase(words: string): string {
  return words.replace(/(?:^|[-.])(\w)/g, (_, letter: string) => letter.toUpperCase())
}

export function kebabCase(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, '-$&').toLowerCase()
}
