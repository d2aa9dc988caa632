import * as z from 'zod'
import { cursorSchema, idSchema, limitSchema, pageSchema, timeSchema } from './common.ts'
import { LIMITS } from './limits.ts'
import { playerNameSchema } from './players.ts'
import { lineSchema, paragraphSchema } from './text.ts'

export const memberSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    createdAt: timeSchema,
    lastSeenAt: timeSchema.describe('Their first request of the last day, in UTC, on which they made any.'),
    bot: z.boolean(),
    trusted: z.boolean().describe('A trusted account has ten times each rate limit and allowance.'),
    suspended: z.boolean(),
  })
  .meta({ id: 'Member', description: 'A player, as the operator sees them.' })

export const memberPageSchema = pageSchema(memberSchema, 'MemberPage')

/** A place in the list of members, which goes by the microsecond. */
export const memberCursorSchema = cursorSchema(/^\d{1,16}$/)

export const membersQuerySchema = z.object({
  q: z
    .string()
    .trim()
    .max(200)
    .optional()
    .describe('Part of a name, in any case and with or without accents, or an id.'),
  limit: limitSchema,
  cursor: memberCursorSchema,
})

export const botsQuerySchema = membersQuerySchema.omit({ q: true })

export const updateMemberBodySchema = z
  .strictObject({ suspended: z.boolean(), trusted: z.boolean(), name: playerNameSchema })
  .partial()
  .meta({ id: 'UpdateMemberRequest' })

export const reportBodySchema = z
  .strictObject({
    player: idSchema,
    match: idSchema
      .nullable()
      .default(null)
      .describe('If you have a seat in it, the operator is shown that player’s last 20 messages there.'),
    reason: paragraphSchema(LIMITS.messageCharacters),
  })
  .meta({ id: 'ReportRequest' })

export const filedReportSchema = z
  .object({ id: idSchema, player: idSchema, match: idSchema.nullable(), reason: z.string(), createdAt: timeSchema })
  .meta({ id: 'FiledReport' })

export const reportSchema = filedReportSchema
  .extend({
    reporter: idSchema,
    reporterName: z.string().describe('As it was then.'),
    playerName: z.string().describe('As it was then.'),
    messages: z.array(z.object({ seq: z.int(), at: timeSchema, text: z.string() })).describe('Oldest first.'),
    closed: z.boolean(),
  })
  .meta({ id: 'Report' })

export const reportPageSchema = pageSchema(reportSchema, 'ReportPage')
export const reportsQuerySchema = z.object({ limit: limitSchema, cursor: cursorSchema(/^[01]_\d{1,15}$/) })
export const updateReportBodySchema = z.strictObject({ closed: z.boolean() }).meta({ id: 'UpdateReportRequest' })

export const pauseBodySchema = z
  .strictObject({ message: lineSchema(LIMITS.pauseCharacters).describe('Shown to every player.') })
  .meta({ id: 'PauseRequest' })

export const statsSchema = z
  .object({
    players: z.int(),
    activePlayers: z.int().describe('Those seen in the last week.'),
    matches: z.object({ waiting: z.int(), active: z.int(), finished: z.int() }),
    openReports: z.int(),
    failingMail: z.int().describe('How many players’ confirmed addresses are failing.'),
  })
  .meta({ id: 'Stats' })

const actionSchema = z.enum([
  'suspended',
  'unsuspended',
  'trusted',
  'untrusted',
  'renamed',
  'token-minted',
  'sign-in-code-made',
  'report-closed',
  'report-reopened',
  'paused',
  'resumed',
])

const logEntrySchema = z
  .object({ at: timeSchema, action: actionSchema, player: idSchema.nullable() })
  .meta({ id: 'OperatorLogEntry' })

export const operatorLogPageSchema = pageSchema(logEntrySchema, 'OperatorLogPage')

export type Member = z.infer<typeof memberSchema>
export type MembersQuery = z.infer<typeof membersQuerySchema>
export type UpdateMemberBody = z.infer<typeof updateMemberBodySchema>
export type ReportBody = z.input<typeof reportBodySchema>
export type FiledReport = z.infer<typeof filedReportSchema>
export type Report = z.infer<typeof reportSchema>
export type Stats = z.infer<typeof statsSchema>
export type OperatorAction = z.infer<typeof actionSchema>
export type OperatorLogEntry = z.infer<typeof logEntrySchema>
