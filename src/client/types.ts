import type { z } from 'zod'
import type { GameTypes, ServedEvent } from '../games/types.ts'
import type { DrawingPart } from '../protocol/drawing.ts'
import type { CoreMatchEvent } from '../protocol/events.ts'
import type * as history from '../protocol/history.ts'
import type { createMatchBodySchema } from '../protocol/match-requests.ts'
import type * as matches from '../protocol/matches.ts'
import type { createTokenBodySchema } from '../protocol/tokens.ts'
import type { createTournamentBodySchema } from '../protocol/tournaments.ts'
import type * as webhooks from '../protocol/webhooks.ts'

export type { Page } from '../protocol/common.ts'
export type { Email, EmailLink } from '../protocol/email.ts'
export type { BotLevel, GameInfo } from '../protocol/games.ts'
export type { Advice } from '../protocol/history.ts'
export type { Layout, LayoutSeat, Spot } from '../protocol/layout.ts'
export type { InboxItem, InboxRemoval, Needs, OrganisedItem } from '../protocol/lists.ts'
export type { JoinBody, RematchBody, SeatBody, StartBody } from '../protocol/match-requests.ts'
export type { Clock, MatchStatus, MatchSummary, Result, Seat } from '../protocol/matches.ts'
export type { NotificationSettings, UpdateNotificationsBody } from '../protocol/notifications.ts'
export type { AppAsks, AppScope, Consent, ConsentPreview, OAuthFault, OAuthToken } from '../protocol/oauth.ts'
export type {
  FiledReport,
  Member,
  OperatorLogEntry,
  Report,
  ReportBody,
  Stats,
  UpdateMemberBody,
} from '../protocol/operator.ts'
export type {
  NewCredential,
  Passkey,
  PasskeyCreationOptions,
  PasskeyRequestOptions,
  UsedCredential,
} from '../protocol/passkeys.ts'
export type { Block, Opponent, PublicPlayer, RatedPlayer } from '../protocol/people.ts'
export type { Player, SignedUp, UpdateMeBody } from '../protocol/players.ts'
export type { Problem } from '../protocol/problem.ts'
export type { ProblemCode } from '../protocol/problem-codes.ts'
export type { PushSubscription, PushTest } from '../protocol/push.ts'
export type { LeaderboardEntry, Rating, RatingChange, RatingPoint, Reliability } from '../protocol/ratings.ts'
export type { MatchRecord } from '../protocol/record.ts'
export type { Pause, ServerInfo } from '../protocol/server.ts'
export type { SignInCode } from '../protocol/sign-in.ts'
export type { CreatedToken, Scope, Token } from '../protocol/tokens.ts'
export type {
  ListedTournament,
  OwnTournament,
  Pairing,
  Standing,
  Tournament,
  TournamentFormat,
} from '../protocol/tournaments.ts'
export type {
  CreatedWebhook,
  InvitedPayload,
  Webhook,
  WebhookFormat,
} from '../protocol/webhooks.ts'

export type GameId = keyof GameTypes
export type Options<Game extends GameId = GameId> = GameTypes[Game]['options']
export type Table<Game extends GameId = GameId> = GameTypes[Game]['table']
export type Move<Game extends GameId = GameId> = GameTypes[Game]['move']

export type LegalMove<Game extends GameId = GameId> = Omit<matches.LegalMove, 'move'> & { move: Move<Game> }
export type You<Game extends GameId = GameId> = Omit<matches.You, 'legalMoves'> & { legalMoves: LegalMove<Game>[] }

/** A union over the games: checking `match.game` narrows its table, options and moves. */
export type Match<Game extends GameId = GameId> = {
  [Id in Game]: Omit<matches.Match, 'game' | 'options' | 'table' | 'you'> & {
    game: Id
    options: Options<Id>
    table: Table<Id> | null
    you: You<Id> | null
  }
}[Game]

type Typed<Data> = { [Key in keyof Data]: Key extends 'move' ? Move : Key extends 'table' ? Table : Data[Key] }
type TypedEvent<Event> = Event extends { data: infer Data } ? Omit<Event, 'data'> & { data: Typed<Data> } : never

/** A union over the types of event: checking `event.type` narrows its data. */
export type MatchEvent = TypedEvent<CoreMatchEvent | ServedEvent>
export type EventType = MatchEvent['type']

type TypedPayload<Payload> = Payload extends { data: infer Data extends { event: object } }
  ? Omit<Payload, 'type' | 'data'> & { type: EventType; data: Omit<Data, 'event'> & { event: MatchEvent } }
  : Payload

export type WebhookPayload = TypedPayload<webhooks.WebhookPayload>
export type OrganisedPayload = TypedPayload<webhooks.OrganisedPayload>
export type Delivery = Omit<webhooks.Delivery, 'type'> & {
  type: EventType | 'webhook.test' | typeof webhooks.INVITED | typeof webhooks.TOURNAMENT_NEWS
}

export interface Played<Game extends GameId = GameId> {
  match: Match<Game>
  events: MatchEvent[]
}

export interface Preview<Game extends GameId = GameId> {
  match: Match<Game>
  applied: number
}

/** The table and the hands once an event had happened. */
export type MatchPosition<Game extends GameId = GameId> = Omit<history.Position, 'table'> & { table: Table<Game> }

/** As much of a match as a move needs. */
export interface Position<Game extends GameId = GameId> {
  id: string
  game: Game
  version: number
}

/** Moves as objects or in notation, or one string of notation such as "play 7H N, end". */
export type Moves<Game extends GameId = GameId> = string | (string | Move<Game>)[]

type MatchSettings = Omit<z.input<typeof createMatchBodySchema>, 'game' | 'options'>

export type NewMatch<Game extends GameId = GameId> = MatchSettings & { game: Game; options?: Partial<Options<Game>> }
/** For a game whose id is known only at run time, as from `games()`. */
export type NewMatchOfAnyGame = MatchSettings & { game: string; options?: object }

type TournamentSettings = Omit<z.input<typeof createTournamentBodySchema>, 'game' | 'options'>

export type NewTournament<Game extends GameId = GameId> = TournamentSettings & {
  game: Game
  options?: Partial<Options<Game>>
}
export type NewTournamentOfAnyGame = TournamentSettings & { game: string; options?: object }
export type NewToken = z.input<typeof createTokenBodySchema>

type Family<Type> = Type extends `${infer Name}.${string}` ? `${Name}.*` : never
/** A server with other games takes their events too, so any text is allowed. */
export type EventFilter = EventType | Family<EventType> | '*' | typeof webhooks.INVITED | (string & {})
type Filtered<Body> = Omit<Body, 'events'> & { events?: EventFilter[] }

export type NewWebhook = Filtered<z.input<typeof webhooks.createWebhookBodySchema>>
export type UpdateWebhookBody = Filtered<webhooks.UpdateWebhookBody>

export interface Abortable {
  signal?: AbortSignal
}

export interface Sending extends Abortable {
  /** An idempotency key of your own. Save it before you send, and a repeat is safe even after a restart. */
  key?: string
  /** In place of the client's own `retries`. */
  retries?: number
}

/** `invite` lets someone with no seat see a private match. */
export interface Looking extends Abortable {
  invite?: string
}

export interface LookingAtMatch extends Looking {
  /** Leaves out your hand, the chat and the invitation, so that the answer is safe to share. */
  as?: 'spectator'
}

export interface Drawing {
  parts?: DrawingPart[]
}

export interface Picturing extends Looking {
  /** The `seq` of an event, for the table as it was then. */
  at?: number
  /** Adds your own hand, and so makes the picture private. */
  hand?: boolean
}
