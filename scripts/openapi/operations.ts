import { z } from 'zod'
import { type Access, type Operation, refusesSuspended } from '../../src/api/operation.ts'
import type { ProblemCode } from '../../src/protocol/problem-codes.ts'
import { EXAMPLE_GAME } from './example-match.ts'
import { exampleOf } from './examples.ts'
import { headerRefs, IDEMPOTENCY_KEY, IF_NONE_MATCH } from './headers.ts'
import { asSchema, convert, type Named, nameIn } from './json-schema.ts'
import { problemResponses } from './problems.ts'

/** What the operations refer to, gathered while they are described. */
export interface Components {
  schemas: Named
  examples: Record<string, { value: unknown }>
}

const SECURITY: Record<Access, object[]> = {
  open: [{}, { token: [] }],
  read: [{ token: ['read'] }],
  play: [{ token: ['play'] }],
  full: [{ token: ['full'] }],
  operator: [{ operator: [] }],
  'mail-server': [{ mailServer: [] }],
}

const SUCCESS = {
  101: 'The connection is now a WebSocket.',
  200: 'Done.',
  201: 'Created.',
  202: 'Accepted.',
  204: 'Done, with no body.',
  303: 'See the page that `Location` names.',
}

/** The name of each kind's example, and its description. */
const AS_TEXT = {
  match: ['Drawing', 'the match comes drawn as text'],
  log: ['Log', 'each event comes as a line of text'],
  metrics: ['Metrics', 'the counts come in Prometheus’s format'],
} as const

export function describeOperation(operation: Operation, components: Components): object {
  const { id, tag, summary, description, access, status = 200, keyed, conditional } = operation
  const query = queryParameters(operation, components.schemas)
  const parameters = [
    ...pathParameters(operation.path),
    ...query,
    ...(keyed ? [IDEMPOTENCY_KEY] : []),
    ...(conditional ? [IF_NONE_MATCH] : []),
  ]
  return {
    operationId: id,
    tags: [tag],
    summary,
    description,
    security: SECURITY[access],
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: requestBody(operation, components.schemas),
    responses: {
      [status]: success(operation, components),
      ...(conditional && { 304: { description: 'Nothing has changed.', headers: headerRefs(['ETag']) } }),
      ...problemResponses(problemsOf(operation, query.length > 0)),
    },
  }
}

/** JSON content with its example, which stands once in the components. */
export function jsonContent(source: z.ZodType, { schemas, examples }: Components): object {
  const schema = convert(schemas, source, 'output')
  if (!schema.$ref) throw new Error(`An answer needs an id, from .meta({ id }): ${JSON.stringify(schema)}`)
  const name = nameIn(schema.$ref)
  examples[name] = { value: exampleOf(schemas, name) }
  return { 'application/json': { schema, examples: { [name]: { $ref: `#/components/examples/${name}` } } } }
}

function pathParameters(path: string): object[] {
  return [...path.matchAll(/(\w+)\/\{(\w+)\}/g)].map(([, collection = '', name]) => {
    const thing = name === 'player' ? name : collection.replace(/ies$/, 'y').replace(/(?<=ch)es$|s$/, '')
    if (name === 'seat')
      return {
        name,
        in: 'path',
        required: true,
        description: 'The seat’s number.',
        schema: { type: 'integer', minimum: 0 },
        example: 1,
      }
    const example = thing === 'game' ? EXAMPLE_GAME.id : `${thing[0]}_example`
    return { name, in: 'path', required: true, description: `The ${thing}’s id.`, schema: { type: 'string' }, example }
  })
}

function queryParameters({ id, query }: Operation, named: Named): object[] {
  if (!query) return []
  if (!(query instanceof z.ZodObject)) throw new Error(`The query of ${id} must be a z.object.`)
  // A query arrives as text; the output side says what the text must stand for.
  return Object.entries(convert(named, query, 'output').properties ?? {}).map(([name, property]) => {
    const { description, ...schema } = asSchema(property)
    const required = !query.shape[name].safeParse(undefined).success
    return { name, in: 'query', required: required || undefined, description, schema }
  })
}

function requestBody({ id, body, bodyExample, rawBody, notation }: Operation, named: Named): object | undefined {
  if (rawBody) return { content: { [rawBody.type]: { schema: { type: 'string' }, example: bodyExample } } }
  if (!body) return undefined
  if (!body.safeParse(bodyExample).success) throw new Error(`${id} needs a bodyExample that fits its body.`)
  return {
    required: !body.safeParse({}).success,
    content: {
      'application/json': { schema: convert(named, body, 'input'), example: bodyExample },
      ...(notation && { 'text/plain': { schema: { type: 'string' }, example: 'play 7h n, end' } }),
    },
  }
}

function success(
  { status = 200, answer, image, frame, drawn, keyed, located, conditional }: Operation,
  components: Components,
): object {
  if (image) {
    const content = { [image]: { schema: { type: 'string', format: 'binary' } } }
    return { description: SUCCESS[status], headers: headerRefs(['ETag']), content }
  }
  if (!answer) return { description: SUCCESS[status], 'x-frame': frame && convert(components.schemas, frame, 'output') }
  const [example, asText] = AS_TEXT[typeof drawn === 'string' ? drawn : 'match']
  const drawing = { schema: { type: 'string' }, examples: { [example]: { $ref: `#/components/examples/${example}` } } }
  return {
    description: SUCCESS[status] + (drawn ? ` With \`Accept: text/plain\`, ${asText}.` : ''),
    headers: headerRefs([
      ...(located ? (['Location'] as const) : []),
      ...(conditional ? (['ETag'] as const) : []),
      ...(keyed ? (['Idempotent-Replayed'] as const) : []),
    ]),
    content: { ...jsonContent(answer, components), ...(drawn && { 'text/plain': drawing }) },
  }
}

function problemsOf(operation: Operation, hasQuery: boolean): ProblemCode[] {
  const { method, access, path, problems = [] } = operation
  const codes = [...problems]
  if (refusesSuspended(operation)) codes.push('suspended')
  // Even a route that takes no body reads one, to refuse a field that would be ignored.
  if (method !== 'GET') codes.push('malformed-body', 'body-too-large')
  if (method !== 'GET' || hasQuery) codes.push('invalid-request')
  if (access !== 'open' || path.startsWith('/v1/matches')) codes.push('insufficient-scope')
  return codes
}
