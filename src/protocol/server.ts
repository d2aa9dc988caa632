import * as z from 'zod'

export const serverInfoSchema = z
  .object({
    version: z.string().describe('Postcard’s version.'),
    signupCode: z.boolean().describe('Whether signing up takes a code.'),
  })
  .meta({ id: 'ServerInfo' })

export type ServerInfo = z.infer<typeof serverInfoSchema>
