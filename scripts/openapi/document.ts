import type { ZodType } from 'zod'
import manifest from '../../package.json' with { type: 'json' }
import type { Operation } from '../../src/api/operation.ts'
import { ROUTES } from '../../src/api/routes/all.ts'
import type { Catalogue } from '../../src/games/catalogue.ts'
import { CORE_EVENT_TYPES } from '../../src/protocol/events.ts'
import { problemSchema } from '../../src/protocol/problem.ts'
import { invitedPayloadSchema, organisedPayloadSchema, webhookPayloadSchema } from '../../src/protocol/webhooks.ts'
import { withDefaultsInWords } from './defaults.ts'
import { DRAWING_EXAMPLE, LOG_EXAMPLE } from './examples.ts'
import { withFittingExamples } from './fitting-examples.ts'
import { HEADERS, SIGNATURE_HEADERS } from './headers.ts'
import { convert, lookUp, type Named, reachable } from './json-schema.ts'
import { oauthPaths } from './oauth.ts'
import { describeOpenSets } from './open-sets.ts'
import { type Components, describeOperation, jsonContent } from './operations.ts'
import { METRICS_EXAMPLE } from './operator-examples.ts'
import { addOwnEvents } from './own-events.ts'
import { type NameFor, typePerGame } from './per-game.ts'
import { SHARED_RESPONSES } from './problems.ts'
import { SERVED_FILES } from './served-files.ts'

const INTRODUCTION = `Card games by post. Sign up for a token, create or join a match, and play one of the \`legalMoves\` that it lists. The [guides](/docs/guides) explain how it all behaves.

Ids are opaque, and times are ISO 8601 in UTC. An answer has all its fields, with \`null\` for none. Ignore fields, event types and problem codes that you do not know; the server refuses a body field that it does not know.

A refusal is an RFC 9457 problem with a [stable \`code\`](/docs/problems), and changes nothing. Each problem response lists its codes in \`x-codes\`.`

const TAGS: Record<Operation['tag'], string> = {
  Players: 'Signing up, and what belongs to a player.',
  'Signing in': 'How another device, or an app, gets a token of its own.',
  Games: 'The games on offer, with their rules.',
  Matches: 'Seating, moves, events and records.',
  Tournaments: 'Round robins and Swiss tournaments, whose matches start by themselves.',
  Ratings: 'Finding an opponent, leaderboards and past ratings.',
  Webhooks: 'Calls from the server when something happens.',
  Notifications: 'How a person is told of their turn.',
  Server: 'The server’s health, and its own description.',
  Operator: 'For whoever runs the server: its members, reports, pause, counts and log.',
}

const SECURITY_SCHEMES = {
  token: {
    type: 'http',
    scheme: 'bearer',
    description:
      'A player’s token. An operation names the least scope that it needs: `read`, then `play`, then `full`.',
  },
  ...(ROUTES.some(({ access }) => access === 'operator') && {
    operator: { type: 'http', scheme: 'bearer', description: 'The secret that the server’s operator has set.' },
  }),
  mailServer: { type: 'http', scheme: 'bearer', description: 'The operator’s `MAIL_INBOUND_SECRET`.' },
}

/** The reference opens with signing up, and keeps the operator's routes for last. */
function readingOrder({ path, access }: Operation): number {
  if (path === '/v1/players') return 0
  return access === 'operator' || access === 'mail-server' ? 2 : 1
}

function describePaths(components: Components): object {
  const paths: Record<string, object> = {}
  const key = (operation: Operation): string => `${readingOrder(operation)} ${operation.path} ${operation.method}`
  for (const operation of ROUTES.toSorted((a, b) => (key(a) < key(b) ? -1 : 1))) {
    const { path, method } = operation
    paths[path] = { ...paths[path], [method.toLowerCase()]: describeOperation(operation, components) }
  }
  return { ...paths, ...oauthPaths(components), ...SERVED_FILES }
}

function describeWebhook(components: Components): object {
  return {
    operationId: 'receiveEvent',
    tags: ['Webhooks'],
    summary: 'Receive an event',
    description:
      'What a `standard` webhook is sent, signed as Standard Webhooks lays down. Delivery is at least once and may be out of order: `webhook-id` shows a repeat, and `data.event.seq` gives the order.',
    security: [{}],
    parameters: SIGNATURE_HEADERS,
    requestBody: { required: true, content: jsonContent(webhookPayloadSchema, components) },
    responses: {
      '2XX': { description: 'Delivered.' },
      410: { description: 'Disables the webhook.' },
      default: { description: 'The delivery is tried again later, heeding `Retry-After`.' },
    },
  }
}

/** The calls that come only to a webhook that asks for them. They are signed and retried as any other. */
function describeAskedFor(components: Components): object {
  const call = (operationId: string, summary: string, description: string, payload: ZodType): object => {
    const requestBody = { required: true, content: jsonContent(payload, components) }
    return { post: { ...describeWebhook(components), operationId, summary, description, requestBody } }
  }
  return {
    invitation: call(
      'receiveInvitation',
      'Receive an invitation',
      'What a player’s own `standard` webhook is sent when a seat is reserved for them, if its `events` name `match.invited`.',
      invitedPayloadSchema,
    ),
    organisedEvent: call(
      'receiveOrganisedEvent',
      'Receive an event as an organiser',
      'What a `standard` webhook that was made with `organised` is sent. Its test is the usual `webhook.test`.',
      organisedPayloadSchema,
    ),
  }
}

/** The OpenAPI document, and every named schema. */
export function describeApi(games: Catalogue): { document: object; schemas: Named; nameFor: NameFor } {
  const schemas: Named = new Map()
  const components = {
    schemas,
    examples: { Drawing: { value: DRAWING_EXAMPLE }, Log: { value: LOG_EXAMPLE }, Metrics: { value: METRICS_EXAMPLE } },
  }
  const paths = describePaths(components)
  const webhooks = { event: { post: describeWebhook(components) }, ...describeAskedFor(components) }
  convert(schemas, problemSchema, 'output')
  addOwnEvents(schemas, games)
  const shared = new Set(schemas.keys())
  const nameFor = typePerGame(schemas, games)
  const ofGames = new Set([...schemas.keys()].filter((name) => !shared.has(name)))
  describeOpenSets(schemas, [...CORE_EVENT_TYPES, ...games.eventTypes])

  const used = [...reachable(schemas, [paths, webhooks, SHARED_RESPONSES])].sort()
  const document = {
    openapi: '3.1.0',
    info: {
      title: 'Postcard',
      version: manifest.version,
      description: INTRODUCTION,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/', description: 'The server that gave you this document.' }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
    paths,
    webhooks,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      headers: HEADERS,
      responses: SHARED_RESPONSES,
      schemas: Object.fromEntries(used.map((name) => [name, withDefaultsInWords(lookUp(schemas, name))])),
      examples: components.examples,
    },
  }
  return { document: withFittingExamples(document, schemas, games, ofGames), schemas, nameFor }
}
