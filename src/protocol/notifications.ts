import * as z from 'zod'

function isTimeZone(timeZone: string): boolean {
  try {
    // An offset such as +01:00 is no IANA name, and would not follow daylight saving time.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}

const timeOfDaySchema = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Must be a time from 00:00 to 23:59.')

const fields = {
  mail: z.enum(['turns', 'digest', 'off']).describe('A mail for each turn, one a day when anything waits, or none.'),
  playByMail: z.boolean().describe('Whether a turn’s mail shows your hand, and takes your moves as its reply.'),
  timeZone: z
    .string()
    .max(64)
    .refine(isTimeZone, 'Must be an IANA time zone, such as Europe/Paris.')
    .describe('An IANA name, for deadlines and quiet hours.'),
  quietHours: z
    .strictObject({ from: timeOfDaySchema, to: timeOfDaySchema })
    .refine(({ from, to }) => from !== to, 'Must not start and end at the same time.')
    .nullable()
    .describe('Push and mail are held until they end, unless the turn’s reminder would come first. Null for none.'),
}

export const notificationSettingsSchema = z.object(fields).meta({ id: 'NotificationSettings' })
export const updateNotificationsBodySchema = z.strictObject(fields).partial().meta({ id: 'UpdateNotificationsRequest' })

export type NotificationSettings = z.infer<typeof notificationSettingsSchema>
export type UpdateNotificationsBody = z.infer<typeof updateNotificationsBodySchema>

export const DEFAULT_NOTIFICATIONS: NotificationSettings = {
  mail: 'turns',
  playByMail: false,
  timeZone: 'UTC',
  quietHours: null,
}
