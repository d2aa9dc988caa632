import * as z from 'zod'

type Node = Record<string, unknown>
/** What clients send may only become freer, and what they get may only become surer. */
type Direction = 'request' | 'response'

const nodeSchema = z.record(z.string(), z.unknown()).catch({})
const nodeOf = (value: unknown): Node => nodeSchema.parse(value)
const listOf = (value: unknown): unknown[] => (value === undefined ? [] : [value].flat())
const missing = (wanted: unknown[], present: unknown[]): unknown[] => wanted.filter((item) => !present.includes(item))

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems']
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems']

function resolve(document: Node, value: unknown): Node {
  const { $ref } = nodeOf(value)
  return nodeOf(
    typeof $ref === 'string'
      ? $ref
          .split('/')
          .slice(1)
          .reduce((part: unknown, name) => nodeOf(part)[name], document)
      : value,
  )
}

function narrowedBounds(was: Node, now: Node): string[] {
  const tighter = (name: string, sign: number): boolean =>
    name in now && !(sign * Number(now[name]) <= sign * Number(was[name]))
  const changed = (name: string): boolean => name in now && now[name] !== was[name]
  return [
    ...LOWER_BOUNDS.filter((name) => tighter(name, 1)),
    ...UPPER_BOUNDS.filter((name) => tighter(name, -1)),
    ...['pattern'].filter(changed),
  ]
}

/** Each way in which a program written against the OpenAPI document `before` could fail against `after`. */
export function breakingChanges(before: Node, after: Node): string[] {
  const compared = new Map<string, string[]>()

  function schemaChanges(old: unknown, current: unknown, direction: Direction): string[] {
    const key = JSON.stringify([old, current, direction])
    const found = compared.get(key) ?? differences(resolve(before, old), resolve(after, current), direction)
    compared.set(key, found)
    return found
  }

  /** A generated client picks a variant by the discriminator, and without one cannot narrow the union. */
  function discriminatorChanges(was: Node, now: Node, direction: Direction): string[] {
    if (!was.discriminator) return []
    const [old, current] = [nodeOf(was.discriminator), nodeOf(now.discriminator)]
    if (current.propertyName !== old.propertyName) return ['lost its discriminator']
    return Object.entries(nodeOf(old.mapping)).flatMap(([tag, $ref]) => {
      const target = nodeOf(current.mapping)[tag]
      return target ? schemaChanges({ $ref }, { $ref: target }, direction) : [`lost ${tag} from its discriminator`]
    })
  }

  function differences(was: Node, now: Node, direction: Direction): string[] {
    // A tagged union may be opened, by putting it whole beside a fallback.
    const [first] = listOf(now.anyOf).map((variant) => resolve(after, variant))
    if (was.discriminator && first?.discriminator) return differences(was, first, direction)
    const [oldVariants, variants] = [listOf(was.oneOf ?? was.anyOf), listOf(now.oneOf ?? now.anyOf)]
    if (oldVariants.length + variants.length > 0) {
      const [olds, news] = [oldVariants.length > 0 ? oldVariants : [was], variants.length > 0 ? variants : [now]]
      const isNullable = (list: unknown[]): boolean => list.some((variant) => nodeOf(variant).type === 'null')
      const lost = olds.flatMap((old) => {
        const fits = news.map((variant) => schemaChanges(old, variant, direction))
        return fits.sort((a, b) => a.length - b.length)[0] ?? []
      })
      const mayBeNull = direction === 'response' && isNullable(news) && !isNullable(olds)
      return [...lost, ...discriminatorChanges(was, now, direction), ...(mayBeNull ? ['may now be null'] : [])]
    }
    const [narrow, wide] = direction === 'request' ? [was, now] : [now, was]
    const [oldValues, values] = [listOf(was.enum ?? was.const), listOf(now.enum ?? now.const)]
    const properties = nodeOf(now.properties)
    return [
      ...(wide.type && missing(listOf(narrow.type ?? 'any'), listOf(wide.type)).length > 0 ? ['has another type'] : []),
      ...(values.length > 0 ? missing(oldValues, values).map((value) => `lost the value ${value}`) : []),
      ...(direction === 'request' && values.length > 0 && oldValues.length === 0
        ? ['now takes only certain values']
        : []),
      ...missing(listOf(wide.required), listOf(narrow.required)).map(
        (name) => `${name} changed in whether it is required`,
      ),
      ...(direction === 'request' ? narrowedBounds(was, now).map((name) => `has a tighter ${name}`) : []),
      ...(was.items ? schemaChanges(was.items, now.items, direction) : []),
      ...Object.entries(nodeOf(was.properties)).flatMap(([name, property]) =>
        name in properties
          ? schemaChanges(property, properties[name], direction).map((change) => `${name} ${change}`)
          : [`lost ${name}`],
      ),
    ]
  }

  function contentChanges(was: Node, now: Node, direction: Direction): string[] {
    return Object.entries(nodeOf(was.content)).flatMap(([type, media]) => {
      const current = nodeOf(now.content)[type]
      return current ? schemaChanges(nodeOf(media).schema, nodeOf(current).schema, direction) : [`lost ${type}`]
    })
  }

  function parameterChanges(was: Node, now: Node): string[] {
    const olds = listOf(was.parameters).map((parameter) => resolve(before, parameter))
    const news = listOf(now.parameters).map((parameter) => resolve(after, parameter))
    const required = (list: Node[]): unknown[] => list.filter((parameter) => parameter.required).map(({ name }) => name)
    return [
      ...missing(required(news), required(olds)).map((name) => `now requires ${name}`),
      ...olds.flatMap(({ name, schema }) => {
        const current = news.find((parameter) => parameter.name === name)
        return current
          ? schemaChanges(schema, current.schema, 'request').map((change) => `${name} ${change}`)
          : [`lost ${name}`]
      }),
    ]
  }

  function responseChanges([status, response]: [string, unknown], now: Node): string[] {
    const [was, current] = [resolve(before, response), resolve(after, nodeOf(now.responses)[status])]
    const names = ({ headers, 'x-codes': codes, description }: Node): unknown[] => [
      ...Object.keys(nodeOf(headers)),
      ...listOf(codes),
      ...(description ? [status] : []),
    ]
    return [
      ...missing(names(was), names(current)).map((name) => `lost ${name}`),
      ...contentChanges(was, current, 'response'),
    ]
  }

  function operationChanges(was: Node, now: Node, body: Direction): string[] {
    if (now.operationId !== was.operationId) return ['is gone, or has another id']
    const ways = ({ security }: Node): string[] => listOf(security).map((way) => JSON.stringify(way))
    const [oldBody, newBody] = [nodeOf(was.requestBody), nodeOf(now.requestBody)]
    return [
      ...(missing(ways(was), ways(now)).length > 0 ? ['needs other credentials'] : []),
      ...(newBody.required && !oldBody.required ? ['now requires a body'] : []),
      ...parameterChanges(was, now),
      ...contentChanges(oldBody, newBody, body),
      ...Object.entries(nodeOf(was.responses)).flatMap((entry) => responseChanges(entry, now)),
    ]
  }

  const section = (name: string, body: Direction): string[] =>
    Object.entries(nodeOf(before[name])).flatMap(([path, item]) =>
      Object.entries(nodeOf(item)).flatMap(([method, operation]) => {
        const current = nodeOf(nodeOf(nodeOf(after[name])[path])[method])
        return operationChanges(nodeOf(operation), current, body).map((change) => `${method} ${path}: ${change}`)
      }),
    )
  const schemaNames = ({ components }: Node): string[] => Object.keys(nodeOf(nodeOf(components).schemas))
  const renamed = missing(schemaNames(before), schemaNames(after)).map((name) => `the schema ${name} is gone`)
  // A webhook's body is something that clients get.
  return [...new Set([...section('paths', 'request'), ...section('webhooks', 'response'), ...renamed])]
}
