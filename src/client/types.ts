import type { z } from 'zod'
import type { EventOfGames, GameList, GameTypes, Served } from '../games/types.ts'
import type { DrawingPart } from '../protocol/drawing.ts'
import type { CoreMatchEvent } from '../protocol/events.ts'
import type * as history from '../protocol/history.ts'
import type { createMatchBodySchema } from '../protocol/match-requests.ts'
import type * as matches from '../protocol/matches.ts'
import type { createTokenBodySchema } from '../protocol/tokens.ts'
import type { createTournamentBodySchema } from '../protocol/tournaments.ts'
import type * as webhooks from '../protocol/webhooks.ts'

export type { Card } from '../games/index.ts'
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

export type { GameList, Served }

// A type that depends on the game takes its id, and then the list that it is in: `Match<'gin-rummy', typeof games>`.
export type GameId<Games extends GameList = Served> = Games[number]['id']
/** A type argument's default cannot name a later argument, so the ids of the default list must always be allowed. */
export type IdIn<Games extends GameList> = GameId<Games> | GameId

export type Options<
  Game extends IdIn<Games> = GameId,
  Games extends GameList = Served,
> = GameTypes<Games>[Game]['options']
export type Table<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = GameTypes<Games>[Game]['table']
export type Move<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = GameTypes<Games>[Game]['move']
export type PrivateView<
  Game extends IdIn<Games> = GameId,
  Games extends GameList = Served,
> = GameTypes<Games>[Game]['privateView']

export type LegalMove<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = Omit<
  matches.LegalMove,
  'move'
> & { move: Move<Game, Games> }
export type You<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = Omit<
  matches.You,
  'legalMoves' | 'privateView'
> & {
  privateView?: PrivateView<Game, Games>
  legalMoves: LegalMove<Game, Games>[]
}

/** A union over the games: checking `match.game` narrows its table, options and moves. */
export type Match<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = {
  [Id in Game]: Omit<matches.Match, 'game' | 'options' | 'table' | 'you'> & {
    game: Id
    options: Options<Id, Games>
    table: Table<Id, Games> | null
    you: You<Id, Games> | null
  }
}[Game]

/** A match of any game in the list. */
export type MatchOf<Games extends GameList> = Match<GameId<Games>, Games>

type Typed<Data, Games extends GameList> = {
  [Key in keyof Data]: Key extends 'move'
    ? Move<GameId<Games>, Games>
    : Key extends 'table'
      ? Table<GameId<Games>, Games>
      : Data[Key]
}
type TypedEvent<Event, Games extends GameList> = Event extends { data: infer Data }
  ? Omit<Event, 'data'> & { data: Typed<Data, Games> }
  : never

/** A union over the types of event: checking `event.type` narrows its data. */
export type MatchEvent<Games extends GameList = Served> = TypedEvent<CoreMatchEvent | EventOfGames<Games>, Games>
export type EventType<Games extends GameList = Served> = MatchEvent<Games>['type']

type TypedPayload<Payload, Games extends GameList> = Payload extends { data: infer Data extends { event: object } }
  ? Omit<Payload, 'type' | 'data'> & {
      type: EventType<Games>
      data: Omit<Data, 'event'> & { event: MatchEvent<Games> }
    }
  : Payload

export type WebhookPayload<Games extends GameList = Served> = TypedPayload<webhooks.WebhookPayload, Games>
export type OrganisedPayload<Games extends GameList = Served> = TypedPayload<webhooks.OrganisedPayload, Games>
export type Delivery<Games extends GameList = Served> = Omit<webhooks.Delivery, 'type'> & {
  type: EventType<Games> | 'webhook.test' | typeof webhooks.INVITED | typeof webhooks.TOURNAMENT_NEWS
}

export interface Played<Game extends IdIn<Games> = GameId, Games extends GameList = Served> {
  match: Match<Game, Games>
  events: MatchEvent<Games>[]
}

export interface Preview<Game extends IdIn<Games> = GameId, Games extends GameList = Served> {
  match: Match<Game, Games>
  applied: number
}

/** The table and the hands once an event had happened. */
export type MatchPosition<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = Omit<
  history.Position,
  'table' | 'privateViews'
> & {
  privateViews?: (PrivateView<Game, Games> | null)[]
  table: Table<Game, Games>
}

/** As much of a match as a move needs. */
export interface Position<Game extends string = GameId> {
  id: string
  game: Game
  version: number
}

/** Moves as objects or in notation, or one string of notation such as "play 7H N, end". */
export type Moves<Game extends IdIn<Games> = GameId, Games extends GameList = Served> =
  string | (string | Move<Game, Games>)[]

type MatchSettings = Omit<z.input<typeof createMatchBodySchema>, 'game' | 'options'>

export type NewMatch<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = MatchSettings & {
  game: Game
  options?: Partial<Options<Game, Games>>
}
/** For a game whose id is known only at run time, as from `games()`. */
export type NewMatchOfAnyGame = MatchSettings & { game: string; options?: object }

type TournamentSettings = Omit<z.input<typeof createTournamentBodySchema>, 'game' | 'options'>

export type NewTournament<Game extends IdIn<Games> = GameId, Games extends GameList = Served> = TournamentSettings & {
  game: Game
  options?: Partial<Options<Game, Games>>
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
