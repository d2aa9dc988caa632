import * as z from 'zod'
import {
  anyOptionsSchema,
  cursorSchema,
  idSchema,
  limitSchema,
  pageQuerySchema,
  pageSchema,
  queryNumber,
  timeSchema,
} from './common.ts'
import { DAY, SECOND } from './durations.ts'
import { inviteSchema } from './invite-code.ts'
import { LIMITS } from './limits.ts'
import { clockFields } from './match-requests.ts'
import { clockSchema, invitationSchema, personSchema, statusSchema, visibilitySchema } from './matches.ts'
import { lineSchema } from './text.ts'

const DAY_SECONDS = DAY / SECOND

const formatSchema = z.enum(['round-robin', 'swiss']).meta({
  id: 'TournamentFormat',
  description: `A round robin has up to ${LIMITS.roundRobinPlayers} players, and all its matches at once. A Swiss has up to ${LIMITS.swissPlayers}, and pairs those with like points each round.`,
})

const clockRequestSchema = z
  .strictObject({
    ...clockFields,
    turnSeconds: clockFields.turnSeconds.unwrap().default(DAY_SECONDS).describe('Null is refused.'),
    vacationSeconds: clockFields.vacationSeconds.unwrap().default(0),
  })
  .meta({ id: 'TournamentClockRequest' })

export const createTournamentBodySchema = z
  .strictObject({
    game: z.string().describe('The id of a game that two can play.'),
    title: lineSchema(LIMITS.titleCharacters),
    format: formatSchema,
    rounds: z
      .int()
      .min(1)
      .max(LIMITS.swissRounds)
      .optional()
      .describe('For a Swiss. By default, enough to leave one player who has won every match.'),
    roundSeconds: z
      .int()
      .min(1)
      .max(90 * DAY_SECONDS)
      .optional()
      .describe('For a Swiss: how long the next round waits for this one. By default 14 days.'),
    options: anyOptionsSchema.default({}),
    clock: clockRequestSchema.prefault({}),
    rated: z.boolean().default(false),
    visibility: visibilitySchema.default('private'),
    startsAt: z.iso
      .datetime({ offset: true, error: 'Must be a date and time with its zone, such as 2027-01-31T18:00:00Z.' })
      .nullable()
      .default(null)
      .describe('When it starts by itself, within 90 days. Otherwise its organiser starts it.'),
  })
  .meta({ id: 'CreateTournamentRequest' })

export const joinTournamentBodySchema = z.strictObject({ invite: inviteSchema }).meta({ id: 'JoinTournamentRequest' })

const summarySchema = z.object({
  id: idSchema,
  game: z.string(),
  rulesVersion: z.int(),
  title: z.string(),
  format: formatSchema,
  status: statusSchema,
  cancelReason: z.enum(['called-off', 'expired', 'too-few-players', 'organiser-gone']).nullable(),
  organiser: personSchema,
  round: z.int().describe('The latest round that has been paired, or 0. A round robin has only one.'),
  rounds: z.int().nullable().describe('How many are played. Null before the start, if no number was asked for.'),
  roundsCutFrom: z.int().nullable().describe('How many were planned, if there were too few players for that many.'),
  roundSeconds: z.int().nullable().describe('Null for a round robin.'),
  roundEndsAt: timeSchema.nullable().describe('When the next round is paired at the latest. Null if none follows.'),
  options: anyOptionsSchema,
  clock: clockSchema,
  rated: z.boolean(),
  visibility: visibilitySchema,
  startsAt: timeSchema.nullable(),
  createdAt: timeSchema,
})

const listedSchema = summarySchema
  .extend({ players: z.int().describe('How many have joined, those who were withdrawn since included.') })
  .meta({ id: 'ListedTournament' })

const withdrawnSchema = z.boolean().describe('Whether the player has left, or been put out, since the start.')

const ownSchema = summarySchema
  .extend({
    joined: z.boolean().describe('False for an organiser who does not play.'),
    withdrawn: withdrawnSchema,
    rank: z.int().nullable().describe('Yours, once the tournament has finished.'),
  })
  .meta({ id: 'OwnTournament' })

const standingSchema = z
  .object({
    rank: z.int().describe('By points, and then by tiebreak. Ties go 1, 1, 3.'),
    player: idSchema,
    name: z.string(),
    points: z.int().describe('2 for a win or a bye, and 1 for a draw.'),
    tiebreak: z
      .number()
      .describe(
        'In a Swiss, the points of all opponents. In a round robin, those of beaten opponents, and half those of drawn ones.',
      ),
    played: z.int().describe('Finished matches. A bye is none.'),
    withdrawn: withdrawnSchema,
  })
  .meta({ id: 'Standing' })

export const tournamentSchema = listedSchema
  .extend({
    standings: z.array(standingSchema).describe('Every player, the best first.'),
    invite: invitationSchema.nullable(),
  })
  .meta({ id: 'Tournament', description: 'A tournament, as the caller may see it.' })

const pairingSchema = z
  .object({
    round: z.int(),
    players: z.array(idSchema).describe('By seat. A bye has only one.'),
    match: idSchema.nullable().describe('Null for a bye. The match does not exist until the pairing is `active`.'),
    winner: idSchema.nullable().describe('Null for a draw, and until the pairing is `finished`.'),
    status: statusSchema,
  })
  .meta({ id: 'Pairing' })

export const listedTournamentPageSchema = pageSchema(listedSchema, 'ListedTournamentPage')
export const ownTournamentPageSchema = pageSchema(ownSchema, 'OwnTournamentPage')
export const pairingPageSchema = pageSchema(pairingSchema, 'PairingPage')

export const tournamentsQuerySchema = z.object({ limit: limitSchema, cursor: cursorSchema(/^\d{16}t_[\w-]{43}$/) })

export const pairingsQuerySchema = pageQuerySchema.extend({
  round: queryNumber(1).optional().describe('Only this round’s.'),
  invite: inviteSchema,
})

export type CreateTournamentBody = z.infer<typeof createTournamentBodySchema>
export type TournamentFormat = z.infer<typeof formatSchema>
export type TournamentSummary = z.infer<typeof summarySchema>
export type ListedTournament = z.infer<typeof listedSchema>
export type OwnTournament = z.infer<typeof ownSchema>
export type Tournament = z.infer<typeof tournamentSchema>
export type Standing = z.infer<typeof standingSchema>
export type Pairing = z.infer<typeof pairingSchema>
export type TournamentsQuery = z.infer<typeof tournamentsQuerySchema>
export type PairingsQuery = z.infer<typeof pairingsQuerySchema>
