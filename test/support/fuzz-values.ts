import * as fc from 'fast-check'
import * as z from 'zod'

/** JSON that no value stringifies to. `jsonOf` writes the text in place of its name. */
const RAW_JSON = {
  '<overflow>': '1e999',
  '<negative zero>': '-0',
  '<long number>': '9'.repeat(400),
  '<nested>': `${'[{"a":'.repeat(12)}1${'}]'.repeat(12)}`,
  '<deep arrays>': `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
  '<deep objects>': `${'{"a":'.repeat(9000)}1${'}'.repeat(9000)}`,
  '<prototype>': '{"__proto__":{"polluted":true},"constructor":{"prototype":{"polluted":true}}}',
  '<no conversion>': '{"toString":1,"valueOf":1,"toJSON":1,"length":1e9}',
}

export const jsonOf = (value) =>
  JSON.stringify(value ?? null).replace(/(?<!\\)"(<[a-z ]+>)"(?!:)/g, (whole, name) => RAW_JSON[name] ?? whole)

export const ODD_DATES = [
  '0000-01-01T00:00:00Z',
  '0000-01-01T00:00:00+23:59',
  '9999-12-31T23:59:59.999Z',
  '9999-12-31T23:59:59-23:59',
  '1969-12-31T23:59:59Z',
  '2041-02-29T00:00:00Z',
  '2041-06-30T23:59:60Z',
  '2041-01-01T24:00:00Z',
  '2041-01-01T00:00:00.12345678901234567890Z',
  '2041-01-01T00:00Z',
  '2041-01-01T05:30:00+05:30',
  '+275760-09-13T00:00:00.000Z',
]
const PROTOTYPE_KEYS = ['__proto__', 'constructor', 'toString', 'hasOwnProperty']
const ODD_CHARACTERS = [
  '\ud800',
  '\udfff',
  '\0',
  '\u001b[2J',
  '\r\n',
  '\u202e',
  '\ufeff',
  'İ',
  '𝟕',
  '👩‍👧',
  '$&',
  "'",
  '%',
]

export const oddText = fc.oneof(
  fc.constantFrom('', ' ', 'null', 'x'.repeat(5000), ...PROTOTYPE_KEYS, ...ODD_CHARACTERS),
  fc.string({ unit: fc.constantFrom('a', '7', ' ', ...ODD_CHARACTERS) }),
  fc.string({ unit: 'binary' }),
  fc.string(),
)

export const oddNumber = fc.constantFrom(-1, 0, 1, 2, 7, 0.5, 1e-300, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1 - 2 ** 53, 1e308)

export const oddValue = fc.oneof(
  oddText,
  oddNumber,
  fc.constantFrom(...Object.keys(RAW_JSON)),
  fc.constantFrom(null, true, false, [], {}, [null], [[]], [{}], ...ODD_DATES.slice(0, 4)),
)

/** The text with one piece cut out, put in or replaced. */
export const nearText = (texts) =>
  fc.tuple(texts, fc.nat(), fc.nat(2), oddText).map(([text, place, cut, added]) => {
    const at = place % (text.length + 1)
    return text.slice(0, at) + added.slice(0, 2) + text.slice(at + cut)
  })

function changed(value, [step, ...steps], change) {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : []
  if (step === undefined || keys.length === 0) return change(value)
  const key = keys[step % keys.length]
  const inner = changed(value[key], steps, change)
  return Array.isArray(value) ? value.with(Number(key), inner) : { ...value, [key]: inner }
}

function nudged(value) {
  if (typeof value === 'number') return value + 1
  if (typeof value === 'string') return `${value}0`
  return Array.isArray(value) ? [...value, ...value.slice(-1)] : !value
}

const changes = fc.oneof(
  { weight: 4, arbitrary: oddValue.map((odd) => () => odd) },
  fc.constantFrom(
    () => undefined,
    (old) => (Array.isArray(old) ? old.slice(1) : [old]),
    nudged,
  ),
  fc.tuple(fc.oneof(fc.constantFrom(...PROTOTYPE_KEYS), oddText), oddValue).map(([key, odd]) => (old) => ({
    ...(typeof old === 'object' && old),
    [key]: odd,
  })),
)

/** The value with one change, at any depth. */
export const mutated = (values) =>
  fc
    .tuple(values, fc.array(fc.nat(999), { maxLength: 4 }), changes)
    .map(([value, steps, change]) => changed(value, steps, change))

/** Values that fit a schema. `known` gives values by field name, for what a schema cannot say, such as a real id. */
export function valuesOf(schema, known = {}) {
  const root = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  function from(node) {
    if (node.$ref) return from(root.$defs[node.$ref.split('/').at(-1)])
    if ('const' in node) return fc.constant(node.const)
    if (node.enum) return fc.constantFrom(...node.enum)
    const choices =
      node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && node.type.map((type) => ({ ...node, type })))
    if (choices) return fc.oneof(...choices.map(from))
    switch (node.type) {
      case 'object': {
        const fields = Object.entries(node.properties ?? {}).map(([name, field]) => [name, known[name] ?? from(field)])
        return fc.record(Object.fromEntries(fields), { requiredKeys: node.required ?? [] })
      }
      case 'array':
        return fc.array(from(node.items), { minLength: node.minItems ?? 0, maxLength: 2 })
      case 'integer': {
        const { minimum: min = 0, maximum: max = Number.MAX_SAFE_INTEGER } = node
        return fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }))
      }
      case 'string':
        if (node.format === 'date-time') return fc.constantFrom(...ODD_DATES)
        return node.pattern
          ? fc.stringMatching(new RegExp(node.pattern))
          : fc.oneof(fc.string({ minLength: 1 }), oddText)
      case 'boolean':
        return fc.boolean()
      case 'null':
        return fc.constant(null)
      default:
        return oddValue
    }
  }
  return from(root)
}
