import * as z from 'zod'
import { cardSchema } from '../cards/schema.ts'
import { anyPrivateViewSchema } from '../games/schemas.ts'
import { anyMoveSchema, anyOptionsSchema, anyTableSchema, idSchema, seatNumberSchema, timeSchema } from './common.ts'
import { botLevelSchema } from './games.ts'
import { ratingChangeSchema } from './ratings.ts'

export const statusSchema = z.enum(['waiting', 'active', 'finished', 'cancelled']).meta({ id: 'MatchStatus' })
export const visibilitySchema = z.enum(['private', 'public'])
export const outReasonSchema = z.enum(['resigned', 'timeout'])

const cancelReasonSchema = z.enum(['declined', 'host-left', 'called-off', 'expired', 'account-deleted', 'suspension'])

export const clockSchema = z
  .object({
    turnSeconds: z.int().nullable().describe('The time for a turn, or null for no clock.'),
    maxTimeouts: z.int().describe('A seat is out when this many of its turns in a row expire.'),
    vacationSeconds: z.int().describe('How long each seat’s clock may stand in this match.'),
    bankSeconds: z.int().describe('Each seat’s reserve for the whole match, drawn on once a turn’s own time is gone.'),
  })
  .meta({ id: 'Clock' })

export const seatSchema = z
  .object({
    seat: seatNumberSchema,
    kind: z.enum(['open', 'reserved', 'player', 'bot']),
    player: idSchema.nullable(),
    name: z.string().nullable(),
    bot: botLevelSchema.nullable(),
    botAccount: z.boolean().optional().describe('Whether its player is a program. Absent means that they are not.'),
    out: outReasonSchema.nullable(),
    timeouts: z.int().describe('How many of its turns in a row have expired.'),
    bankLeft: z.int().optional().describe('The seconds in its bank, before the present turn. Absent means none.'),
    awayUntil: timeSchema.nullable().describe('The player is on vacation until then. It may have passed.'),
  })
  .meta({ id: 'Seat' })

export const turnSchema = z
  .object({
    seat: seatNumberSchema,
    number: z.int().describe('Counts from 1 over the whole match.'),
    startedAt: timeSchema,
    deadline: timeSchema.nullable().describe('It includes the seat’s bank.'),
  })
  .meta({ id: 'Turn' })

export const resultSchema = z
  .object({
    winners: z.array(seatNumberSchema).describe('Empty for a draw.'),
    ranks: z.array(z.int()).describe('Each seat’s rank. Ties go 1, 1, 3.'),
    reason: z.enum(['played-out', 'turn-limit', 'resignation', 'timeout']),
  })
  .meta({ id: 'Result' })

export const fairnessSchema = z
  .object({
    algorithm: z.literal('shuffle-v1'),
    commitment: z.string().describe('The SHA-256 of the seed, shown from creation on.'),
    entropy: z.array(z.string()).nullable().describe('What each seat added to the shuffle. Null before the start.'),
    seed: z.string().nullable().describe('Null until the match is over.'),
  })
  .meta({ id: 'Fairness' })

export const personSchema = z
  .object({ player: idSchema.nullable().describe('Null once their account is deleted.'), name: z.string() })
  .meta({ id: 'Person' })

const codeShape = { code: z.string(), url: z.string() }
export const invitationSchema = z.object(codeShape).meta({ id: 'Invite' })

const tournamentPlaceSchema = z
  .object({ id: idSchema, title: z.string(), round: z.int() })
  .meta({ id: 'TournamentPlace', description: 'The tournament that made a match, and its round.' })

export const summarySchema = z
  .object({
    id: idSchema,
    game: z.string(),
    rulesVersion: z.int(),
    title: z.string().nullable(),
    status: statusSchema,
    visibility: visibilitySchema,
    practice: z.boolean().describe('Whether the host fixed the deal.'),
    rated: z.boolean().describe('Whether its result changes the players’ ratings.'),
    matchmade: z.boolean().describe('Whether `POST /v1/matches/find` opened it, and so finds its second player.'),
    createdAt: timeSchema,
    updatedAt: timeSchema,
    version: z.int().describe('Rises by one with each change to who sits where, the table or the result.'),
    lastEvent: z.int().describe('The `seq` of the newest event.'),
    options: anyOptionsSchema,
    clock: clockSchema,
    autoStart: z.boolean(),
    host: seatNumberSchema,
    rematch: idSchema.nullable().describe('The id of the rematch, once one is offered.'),
    rematchOf: idSchema.nullable().describe('The match of which this is the rematch.'),
    tournament: tournamentPlaceSchema.nullable(),
    organiser: personSchema
      .nullable()
      .describe('Whoever made the match without taking a seat. They have the host’s powers.'),
    declinedBy: personSchema
      .nullable()
      .describe('Whoever last declined a seat. Without an organiser, that cancels the match.'),
    cancelReason: cancelReasonSchema
      .nullable()
      .describe('Why the match was cancelled. Null if it was not, and for some that were cancelled before 1.2.0.'),
    metadata: z.record(z.string(), z.string()).describe('As its creator gave it.'),
    seats: z.array(seatSchema),
    scores: z.array(z.number()).nullable().describe('By seat. Null before the start, or if the game keeps none.'),
    turn: turnSchema.nullable(),
    fairness: fairnessSchema,
    result: resultSchema.nullable(),
    ratingChanges: z
      .array(ratingChangeSchema)
      .nullable()
      .describe('By seat. Null until a few seconds after a rated match has finished.'),
  })
  .meta({ id: 'MatchSummary' })

const pickSchema = z
  .object({
    cards: z.array(cardSchema).describe('What there is to pick from.'),
    min: z.int(),
    max: z.int(),
    prefix: z.string().describe('The notation, up to the cards.'),
  })
  .meta({
    id: 'CardPick',
    description:
      'The move is one legal example, and its `cards` may be replaced by `min` to `max` of these. The rules may still refuse them, if they make no meld, say.',
  })

export const legalMoveSchema = z
  .object({
    move: anyMoveSchema,
    notation: z.string(),
    final: z.boolean().describe('Whether it must be the last move of its request.'),
    label: z.string().describe('A few words for a button.'),
    from: z.string().nullable().describe('The spot of the layout that it takes cards from, if any.'),
    to: z.string().nullable().describe('The spot that it plays them to, if any.'),
    pick: pickSchema.optional(),
  })
  .meta({ id: 'LegalMove' })

export const youSchema = z
  .object({
    seat: seatNumberSchema,
    hand: z.array(cardSchema).describe('In pack order.'),
    privateView: anyPrivateViewSchema.optional(),
    autoForced: z.boolean(),
    autopilot: botLevelSchema.nullable(),
    muted: z.boolean().describe('Whether the seat sees the others’ chat only as a spectator does.'),
    readThrough: z.int().describe('The `seq` up to which the player has read the chat, or 0.'),
    lastMoved: z.int().describe('The `seq` of the last move that the player made themselves, or 0.'),
    legalMoves: z.array(legalMoveSchema).describe('Complete when the caller may move, and empty otherwise.'),
  })
  .meta({ id: 'You' })

export const matchSchema = summarySchema
  .extend({
    table: anyTableSchema.nullable(),
    invite: invitationSchema.nullable(),
    watch: z
      .object(codeShape)
      .meta({ id: 'Watch', description: 'As `?invite=`, this code lets its holder look, but seats nobody.' })
      .nullable(),
    you: youSchema.nullable(),
  })
  .meta({ id: 'Match', description: 'A match, as the caller may see it.' })

export const previewSchema = z
  .object({
    match: matchSchema,
    applied: z.int().describe('How many moves were applied. A final move is only checked.'),
  })
  .meta({ id: 'Preview' })

export type MatchStatus = z.infer<typeof statusSchema>
export type Visibility = z.infer<typeof visibilitySchema>
export type OutReason = z.infer<typeof outReasonSchema>
export type CancelReason = z.infer<typeof cancelReasonSchema>
export type Person = z.infer<typeof personSchema>
export type Clock = z.infer<typeof clockSchema>
export type Seat = z.infer<typeof seatSchema>
export type Result = z.infer<typeof resultSchema>
export type MatchSummary = z.infer<typeof summarySchema>
export type LegalMove = z.infer<typeof legalMoveSchema>
export type You = z.infer<typeof youSchema>
export type Match = z.infer<typeof matchSchema>
export type Preview = z.infer<typeof previewSchema>
