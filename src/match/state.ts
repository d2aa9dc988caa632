import type { AnyOwnType, CardEvent } from '../games/events.ts'
import type { MovedBy } from '../protocol/events.ts'
import type { BotLevel } from '../protocol/games.ts'
import type {
  CancelReason,
  Clock,
  MatchStatus,
  OutReason,
  Person,
  Result,
  Seat,
  Visibility,
} from '../protocol/matches.ts'
import type { RatingChange } from '../protocol/ratings.ts'
import type { Practice } from '../protocol/record.ts'

// Everything in this file is stored as JSON, so a change to it needs a migration. Times are in milliseconds.

/** What a match knows of a player. */
export interface Profile {
  id: string
  name: string
  /** Rises with each change to the rest. */
  revision: number
  awayUntil: number | null
  awayChangedAt: number
  deleted: boolean
  /** Whether the account is a program. */
  bot: boolean
  suspended: boolean
}

/** A profile, with everyone whom its player has blocked. */
export interface FullProfile extends Profile {
  blocked: string[]
}

/** A seat's turns with a clock against people. */
export interface TurnCounts {
  onTime: number
  missed: number
}

/** Time taken from a bank, and the time in which an outage may have been the cause. */
export interface BankDraw {
  length: number
  from: number
  until: number
}

export interface SeatState {
  kind: Seat['kind']
  player: string | null
  name: string | null
  bot: BotLevel | null
  botAccount: boolean
  /** `order` counts the seats that went out earlier. */
  out: { reason: OutReason; order: number } | null
  timeouts: number
  entropy: string
  autoForced: boolean
  autopilot: BotLevel | null
  profileRevision: number
  awayUntil: number | null
  vacationUsed: number
  bankUsed: number
  /** What has been taken since the server last checked. */
  bankDraw: BankDraw | null
  turns: TurnCounts
  muted: boolean
  /** Those whom its player has blocked, of all who have been in this match. */
  blocked: string[]
  messages: number
  /** The `seq` of its newest message, or 0. */
  lastMessage: number
  /** The `seq` up to which its player has read the chat, or 0. */
  readThrough: number
  /** The `seq` of the last move that its player made, not counting the server's for them, or 0. */
  lastMoved: number
}

export interface TurnState {
  seat: number
  number: number
  startedAt: number
  deadline: number | null
  /** The time for which the clock stands. It is empty while the player is not away. */
  pause: { from: number; until: number }
  /** The outages up to this time have been made up for. */
  creditedThrough: number
  reminded: boolean
  /** How often other seats have given it more time. */
  extensions: number
  moves: object[]
  /** The `seq` of its turn.started. */
  startEvent: number
  /**
   * Whether its turn.started is sent as a notification. It is `withheld` for a turn that the server will play, and
   * becomes `late`, and is sent then, if the player turns autopilot off in mid-turn.
   */
  call: 'made' | 'withheld' | 'late'
}

export interface Settings {
  game: string
  title: string | null
  visibility: Visibility
  options: object
  clock: Clock
  autoStart: boolean
  practice: Practice | null
  rated: boolean
}

/** The random values that a match is born with. */
export interface Secrets {
  seed: string
  /** Kept apart from the seed, so that no bot's choice says anything about a shuffle. */
  botSeed: string
  inviteCode: string
}

export interface TournamentPlace {
  id: string
  title: string
  round: number
  /** Of the organiser's profile, whose suspension hides the title. */
  revision: number
}

/** How a match came to be, which its rematch does not inherit. Each is absent where there is none. */
export interface Origin {
  organiser?: Person & { profileRevision: number }
  metadata?: Record<string, string>
  rematchOf?: string
  tournament?: TournamentPlace
  matchmade?: true
}

export interface MatchState extends Settings, Secrets, Origin {
  id: string
  rulesVersion: number
  status: MatchStatus
  createdAt: number
  updatedAt: number
  version: number
  lastEvent: number
  host: number
  rematch: string | null
  commitment: string
  seats: SeatState[]
  /** The last few players who left, so that a repeated request to leave still succeeds. */
  leavers: string[]
  /** Players whose seats the host has freed. */
  barred: string[]
  /** Those who have had a part in the match and are suspended, so that nobody is shown their words. */
  suspended: string[]
  /** Whoever wrote its title and metadata. */
  author: string | null
  declinedBy?: Person
  cancelReason: CancelReason | null
  turn: TurnState | null
  /** The game's own state, hidden cards included. */
  position: object | null
  /** The `seq` of the latest deal.started. */
  dealEvent: number
  moveCount: number
  result: Result | null
  /** Who was dealt into a rated match, until its result is counted. A deleted account leaves its seat, but not this. */
  contestants: string[] | null
  ratingChanges: RatingChange[] | null
}

export type TurnEventType = 'turn.started' | 'turn.reminder' | 'turn.rescheduled' | 'turn.expired'

/** What a seat did in its turn, in a few words, to tell the next player. */
export interface Recap {
  seat: number
  did: string
}

/** An event that any match can have. `player` tells a seat's present holder from an earlier one. */
export type CoreEvent =
  | CardEvent
  | { type: 'seat.joined'; seat: number; player: string | null }
  | { type: 'seat.left'; seat: number; player: string | null; declinedAs?: string; wasFreed?: true; hadAccepted?: true }
  | { type: 'seat.out'; seat: number; reason: OutReason }
  | { type: 'match.started' | 'match.cancelled' }
  | { type: 'match.finished'; result: Result }
  | {
      type: TurnEventType
      seat: number
      number: number
      deadline: number | null
      uncalled?: true
      after?: Recap
      giver?: number
    }
  | { type: 'move.made'; seat: number; move: object; by: MovedBy }
  | { type: 'message.posted'; seat: number; player: string | null; text: string }
  | { type: 'rematch.offered'; seat: number; match: string }

/** An event of a type that the game adds. Its data is in further fields, which only the game can read. */
export interface OwnRawEvent {
  type: AnyOwnType
  seat?: number
}

/** An event with all its secrets. */
export type RawEvent = CoreEvent | OwnRawEvent

export interface LoggedEvent {
  seq: number
  version: number
  at: number
  raw: RawEvent
}

export function positionOf(match: MatchState): object {
  if (!match.position) throw new Error('The match has not been dealt.')
  return match.position
}

export function seatAt(match: MatchState, seat: number): SeatState {
  const found = match.seats[seat]
  if (!found) throw new Error(`The match has no seat ${seat}.`)
  return found
}

/** The seat that this player holds, or that is reserved for them. */
export function seatOf(match: MatchState, player: string | null): number | null {
  const seat = player === null ? -1 : match.seats.findIndex((candidate) => candidate.player === player)
  return seat < 0 ? null : seat
}

export function isOrganiser({ organiser }: MatchState, player: string | null): boolean {
  return player !== null && organiser?.player === player
}

/** The players who hold a seat, have one reserved, or organise. */
export function peopleIn({ seats, organiser }: MatchState): string[] {
  return [...seats, organiser].flatMap((person) => person?.player ?? [])
}

export function isOver(match: { status: MatchStatus }): boolean {
  return match.status === 'finished' || match.status === 'cancelled'
}
