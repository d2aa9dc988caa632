import * as z from 'zod'
import { timeSchema } from './common.ts'

const pauseSchema = z.object({ since: timeSchema, message: z.string() }).meta({ id: 'Pause' })

export const serverInfoSchema = z
  .object({
    version: z.string().describe('Postcard’s version.'),
    publicUrl: z
      .string()
      .nullable()
      .describe('The address that the server knows as its own, and watches for outages. Null if it knows none.'),
    clientAddress: z.string().nullable().describe('The IP address that the server takes for the caller’s.'),
    signupCode: z.boolean().describe('Whether signing up takes a code.'),
    pushKey: z.string().describe('The VAPID public key, in base64url: a browser’s `applicationServerKey`.'),
    mail: z.boolean().describe('Whether it sends mail.'),
    mailReplies: z.boolean().describe('Whether a player can move by replying to a mail.'),
    paused: pauseSchema.nullable().describe('Set while the operator has stopped every clock. Moves may still be made.'),
  })
  .meta({ id: 'ServerInfo' })

export type Pause = z.infer<typeof pauseSchema>
export type ServerInfo = z.infer<typeof serverInfoSchema>
