import { z } from 'zod'
import manifest from '../../package.json' with { type: 'json' }
import { drawLog, drawMatch } from '../../src/match/drawing.ts'
import { viewEvent } from '../../src/match/event-view.ts'
import { positionsOf } from '../../src/match/positions.ts'
import { summaryOf, viewLayout, viewMatch, viewPosition } from '../../src/match/view.ts'
import { isoTime } from '../../src/protocol/durations.ts'
import { botLevelSchema, type GameInfo } from '../../src/protocol/games.ts'
import { DEFAULT_NOTIFICATIONS } from '../../src/protocol/notifications.ts'
import type { Player } from '../../src/protocol/players.ts'
import type { Token } from '../../src/protocol/tokens.ts'
import type { Webhook } from '../../src/protocol/webhooks.ts'
import { ADA, CREATED_AT, EXAMPLE_GAME as game, playExampleMatch } from './example-match.ts'
import { asSchema, lookUp, type Named, nameIn } from './json-schema.ts'
import { MAIL_EXAMPLES } from './mail-examples.ts'
import { OPERATOR_EXAMPLES } from './operator-examples.ts'
import { SIGN_IN_EXAMPLES } from './sign-in-examples.ts'
import { TOURNAMENT_EXAMPLES } from './tournament-examples.ts'

const ORIGIN = 'http://127.0.0.1:8787'

const { created, started, previewed, played, record } = playExampleMatch()
const asAda = { seat: 0, inviteOrigin: ORIGIN }
const match = viewMatch(game, started.match, asAda)
const events = played.events.map((event) => viewEvent(game, played.match, event, 0))
const turnStarted = played.events
  .map((event) => viewEvent(game, played.match, event, 'webhook'))
  .find(({ type }) => type === 'turn.started')

const organiser = { player: 'p_example-club', name: 'The club' }
const invitation = {
  ...summaryOf(game, created.match),
  seats: summaryOf(game, started.match).seats.map((seat) => (seat.seat === 1 ? { ...seat, kind: 'reserved' } : seat)),
}

const player: Player = {
  id: ADA.id,
  name: ADA.name,
  createdAt: isoTime(CREATED_AT),
  awayUntil: null,
  bot: false,
  suspended: false,
  invitations: 'anyone',
}

const publicPlayer = {
  id: player.id,
  name: player.name,
  createdAt: player.createdAt,
  invitations: 'anyone',
  bot: false,
}
const strength = { rating: 1612, deviation: 68 }

const token: Token = {
  id: 't_example',
  name: 'My bot',
  scope: 'play',
  match: null,
  createdAt: isoTime(CREATED_AT),
  current: false,
  lastUsedAt: null,
  fromSignIn: false,
  app: null,
}

const webhook: Webhook = {
  id: 'w_example',
  url: 'https://example.com/***',
  match: match.id,
  organised: false,
  format: 'standard',
  events: ['turn.started', 'match.*'],
  enabled: true,
  disabledReason: null,
  mention: null,
  failingSince: null,
  pending: 0,
  nextAttemptAt: null,
  createdAt: isoTime(CREATED_AT),
}

function gameExample(): GameInfo {
  const { id, name, rulesVersion, minSeats, maxSeats, rules, reasons, shortOptions, schemas } = game
  const outline = (schema: z.ZodType): object => ({ $schema: z.toJSONSchema(schema, { io: 'input' }).$schema })
  return {
    ...{ id, name, rulesVersion, minSeats, maxSeats, reasons, shortOptions },
    bots: botLevelSchema.options,
    forcedMoves: game.forcedMove !== undefined,
    // The rules and the three schemas are cut short.
    rules: `${rules.split('\n')[0]}\n\n…`,
    schemas: { options: outline(schemas.options), move: outline(schemas.move), table: outline(schemas.table) },
  }
}

/** By the `id` of the schema that each fits. */
const EXAMPLES: Record<string, unknown> = {
  Health: { status: 'ok' },
  ServerInfo: {
    version: manifest.version,
    publicUrl: 'https://cards.example.org',
    clientAddress: '203.0.113.7',
    signupCode: false,
    pushKey: 'an-example-key',
    mail: true,
    mailReplies: true,
    paused: null,
  },
  ...MAIL_EXAMPLES,
  ...SIGN_IN_EXAMPLES,
  ...TOURNAMENT_EXAMPLES,
  Player: player,
  ...OPERATOR_EXAMPLES,
  SignedUp: { player, token: 'an-example-token' },
  PublicPlayer: publicPlayer,
  RatedPlayer: {
    ...publicPlayer,
    ratings: { [game.id]: { ...strength, provisional: false, played: 24 } },
    reliability: { turns: 100, onTime: 98 },
  },
  LeaderboardEntry: { rank: 1, player: player.id, name: player.name, bot: false, ...strength, played: 24 },
  RatingPoint: { at: player.createdAt, ...strength },
  Opponent: {
    player: player.id,
    name: player.name,
    played: 5,
    won: 3,
    lost: 1,
    drawn: 1,
    lastPlayedAt: player.createdAt,
  },
  Block: { player: player.id, name: player.name, createdAt: player.createdAt },
  OrganisedItem: { ...summaryOf(game, started.match), organiser, change: 3 },
  Token: token,
  CreatedToken: { ...token, token: 'an-example-token' },
  InboxItem: {
    ...summaryOf(game, started.match),
    seat: 0,
    change: 12,
    yourTurn: true,
    needs: 'move',
    lastMessage: null,
    unread: false,
  },
  Game: gameExample(),
  Match: match,
  MatchSummary: summaryOf(game, started.match),
  Event: events[0],
  Played: { match: viewMatch(game, played.match, asAda), events },
  Preview: { match: viewMatch(game, previewed.match, asAda), applied: previewed.applied },
  Position: positionsOf(game, started.match, started.events).map((position) =>
    viewPosition(game, started.match, position, 0),
  )[0],
  Layout: viewLayout(game, started.match, 0),
  Advice: { seat: 0, moves: ['play 7H N', 'end'] },
  Record: record,
  Webhook: webhook,
  NotificationSettings: {
    ...DEFAULT_NOTIFICATIONS,
    timeZone: 'Europe/Paris',
    quietHours: { from: '22:00', to: '08:00' },
  },
  PushSubscription: {
    id: 's_example',
    service: 'push.example.com',
    createdAt: isoTime(CREATED_AT),
    failingSince: null,
  },
  PushTest: { status: 'delivered', attempts: [{ at: isoTime(CREATED_AT), status: 201, error: null }] },
  CreatedWebhook: {
    ...webhook,
    url: 'https://example.com/hooks/postcard',
    secret: `whsec_${btoa('an example, and not a secret')}`,
  },
  RotatedSecret: { secret: `whsec_${btoa('another example, and no secret')}` },
  Delivery: {
    id: 'd_example',
    type: 'turn.started',
    seq: turnStarted?.seq,
    match: match.id,
    status: 'delivered',
    attempts: [{ at: turnStarted?.at, status: 204, error: null }],
    nextAttemptAt: null,
  },
  InvitedPayload: {
    type: 'match.invited',
    timestamp: match.createdAt,
    data: { seat: 1, match: invitation, event: null },
  },
  OrganisedPayload: {
    type: turnStarted?.type,
    timestamp: turnStarted?.at,
    data: { match: { ...summaryOf(game, played.match), organiser }, event: turnStarted },
  },
  WebhookPayload: {
    type: turnStarted?.type,
    timestamp: turnStarted?.at,
    data: { seat: 1, match: summaryOf(game, played.match), event: turnStarted },
  },
}

export const DRAWING_EXAMPLE = drawMatch(game, match)
export const LOG_EXAMPLE = drawLog({ items: events, next: null })

/** A page needs no example of its own: it is made from its item's. */
export function exampleOf(named: Named, name: string): unknown {
  if (name in EXAMPLES) return EXAMPLES[name]
  const { items, next } = lookUp(named, name).properties ?? {}
  const item = items && next && asSchema(asSchema(items).items).$ref
  if (item) return { items: [exampleOf(named, nameIn(item))], next: null }
  throw new Error(`${name} needs an example in scripts/openapi/examples.ts.`)
}
