import type { GameInfo } from '../../client/index.ts'

/** As much of JSON Schema as a form can use. */
export interface OptionSchema {
  type?: string | string[]
  title?: string
  description?: string
  default?: unknown
  const?: unknown
  enum?: unknown[]
  anyOf?: OptionSchema[]
  minimum?: number
  maximum?: number
  multipleOf?: number
}

export function schemasOf(game: GameInfo): [name: string, schema: OptionSchema][] {
  const { properties = {} }: { properties?: Record<string, OptionSchema> } = game.schemas.options
  return Object.entries(properties)
}

/** "Hand size", for `handSize` or `hand-size`. */
function inWords(name: string): string {
  const words = name.replace(/(\p{Ll})(\p{Lu})(?=\p{Ll})/gu, (_, end, start) => `${end} ${start.toLowerCase()}`)
  return words.charAt(0).toUpperCase() + words.slice(1).replace(/(\p{L})[-_](?=\p{L})/gu, '$1 ')
}

export const labelOf = (name: string, { title }: OptionSchema): string => title ?? inWords(name)

export function describeValue(value: unknown): string {
  if (value === null || value === undefined) return 'None'
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return typeof value === 'string' ? inWords(value) : JSON.stringify(value)
}

/** Every value that an option takes, or null if there are too many to list. */
export function valuesOf(schema: OptionSchema): unknown[] | null {
  if (schema.enum) return schema.enum
  if ('const' in schema) return [schema.const]
  if (schema.type === 'null') return [null]
  if (schema.type === 'boolean') return [true, false]
  const lists = (schema.anyOf ?? (Array.isArray(schema.type) ? schema.type.map((type) => ({ type })) : [])).map(
    valuesOf,
  )
  return lists.length > 0 && !lists.includes(null) ? lists.flat() : null
}

/** The one kind of value that an option takes besides null, such as "integer", and whether it takes null too. */
export function kindOf(schema: OptionSchema): OptionSchema & { takesNull: boolean } {
  const kinds = schema.anyOf ?? [schema.type].flat().map((type) => ({ ...schema, type }))
  const [only, another] = kinds.filter(({ type }) => type !== 'null')
  return { ...(another ? {} : only), takesNull: kinds.some(({ type }) => type === 'null') }
}

/** A match's options, in the words of the form that chose them. */
export function describeOptions(game: GameInfo, options: object): string {
  const values = new Map(Object.entries(options))
  return schemasOf(game)
    .map(([name, schema]) => `${labelOf(name, schema)}: ${describeValue(values.get(name))}.`)
    .join(' ')
}
