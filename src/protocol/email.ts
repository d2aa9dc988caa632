import * as z from 'zod'
import { idSchema, timeSchema } from './common.ts'
import { type Refusal, refuse } from './refusal.ts'

// No quoted local part, comment or address literal, so an address is safe as it stands in a header or an SMTP command.
const ADDRESS = /^(?=.{1,64}@)[\w!#$&'*+/=?^`{|}~-]+(\.[\w!#$&'*+/=?^`{|}~-]+)*@[a-z\d-]+(\.[a-z\d-]+)+$/

function withPlainDomain(address: string): string {
  const [, local, domain] = /^(.+)@([\p{L}\p{M}\p{N}.-]{1,253})$/u.exec(address) ?? []
  return domain && URL.canParse(`http://${domain}`) ? `${local}@${new URL(`http://${domain}`).hostname}` : address
}

export const addressSchema = z
  .string()
  .trim()
  .overwrite(withPlainDomain)
  .max(254)
  .refine(
    (address) => ADDRESS.test(address),
    'Must be one mail address, such as ada@example.org, with only ASCII before the @.',
  )

export const emailSchema = z
  .object({
    address: z.string(),
    confirmed: z.boolean().describe('Until it is, the address gets nothing but its confirmation.'),
    failingSince: timeSchema
      .nullable()
      .describe('Since when the relay has not taken its mail. Null while all is well.'),
    outbox: z
      .enum(['empty', 'waiting', 'retrying'])
      .describe(
        'Whether any mail for it has yet to be taken by the relay, and whether a try has failed, by anyone’s fault.',
      ),
    replacement: z.string().nullable().describe('An address that takes this one’s place once it is confirmed.'),
    replacementFailingSince: timeSchema
      .nullable()
      .describe('Since when the relay has not taken the replacement’s confirmation. Null while all is well.'),
  })
  .meta({ id: 'Email' })

export const addressBodySchema = z.strictObject({ address: addressSchema }).meta({ id: 'EmailRequest' })

const codeSchema = z.string().trim().max(200).describe('What follows the `#` in the link.')

export const emailCodeBodySchema = z.strictObject({ code: codeSchema }).meta({ id: 'EmailCodeRequest' })
export const unsubscribeQuerySchema = z.object({ code: codeSchema })

export const emailLinkSchema = z
  .object({
    action: z.enum(['confirm', 'unsubscribe']),
    address: z.string(),
    player: idSchema,
    name: z.string().describe('The player’s name.'),
  })
  .meta({ id: 'EmailLink', description: 'What a link in a mail is for.' })

export function wrongLink(): Refusal {
  return refuse('unauthenticated', 'This link is not good: it has been used, has expired, or was copied only in part.')
}

export type Email = z.infer<typeof emailSchema>
export type EmailLink = z.infer<typeof emailLinkSchema>
