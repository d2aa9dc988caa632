import * as z from 'zod'

export const serverInfoSchema = z
  .object({
    version: z.string().describe('Postcard’s version.'),
    signupCode: z.boolean().describe('Whether signing up takes a code.'),
    pushKey: z.string().describe('The VAPID public key, in base64url: a browser’s `applicationServerKey`.'),
    mail: z.boolean().describe('Whether it sends mail.'),
    mailReplies: z.boolean().describe('Whether a player can move by replying to a mail.'),
  })
  .meta({ id: 'ServerInfo' })

export type ServerInfo = z.infer<typeof serverInfoSchema>
