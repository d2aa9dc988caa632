import * as z from 'zod'
import { idSchema, pageSchema, timeSchema } from './common.ts'
import { nameSchema } from './players.ts'
import { type Refusal, refuse } from './refusal.ts'
import { deviceNameSchema } from './sign-in.ts'

/** ES256, Ed25519 and RS256, by their COSE numbers. */
export const ALGORITHMS = [-7, -8, -257]

const bytes = (most: number): z.ZodString =>
  z
    .string()
    .max(most)
    .regex(/^[\w-]*={0,2}$/, 'Must be base64url.')
const typeSchema = z.literal('public-key')
const challengeSchema = z.string().describe('It works once, for 10 minutes.')
const credentialFields = { id: bytes(1400), rawId: bytes(1400), type: typeSchema }

const newCredentialSchema = z
  .object({ ...credentialFields, response: z.object({ clientDataJSON: bytes(4000), attestationObject: bytes(8000) }) })
  .describe('What `navigator.credentials.create()` gave, from its `toJSON()`. Other fields are ignored.')

const usedCredentialSchema = z
  .object({
    ...credentialFields,
    response: z.object({
      clientDataJSON: bytes(4000),
      authenticatorData: bytes(4000),
      signature: bytes(4000),
      userHandle: bytes(100),
    }),
  })
  .describe('What `navigator.credentials.get()` gave, from its `toJSON()`. Other fields are ignored.')

export const creationOptionsSchema = z
  .object({
    challenge: challengeSchema,
    rp: z.object({ id: z.string(), name: z.string() }),
    user: z.object({ id: z.string(), name: z.string(), displayName: z.string() }),
    pubKeyCredParams: z.array(z.object({ type: typeSchema, alg: z.int() })),
    excludeCredentials: z.array(z.object({ type: typeSchema, id: z.string() })),
    authenticatorSelection: z.object({
      residentKey: z.literal('required'),
      requireResidentKey: z.boolean(),
      userVerification: z.literal('preferred'),
    }),
    attestation: z.literal('none'),
    timeout: z.int(),
  })
  .meta({ id: 'PasskeyCreationOptions', description: 'For `PublicKeyCredential.parseCreationOptionsFromJSON()`.' })

export const requestOptionsSchema = z
  .object({ challenge: challengeSchema, rpId: z.string(), userVerification: z.literal('preferred'), timeout: z.int() })
  .meta({ id: 'PasskeyRequestOptions', description: 'For `PublicKeyCredential.parseRequestOptionsFromJSON()`.' })

export const addPasskeyBodySchema = z
  .strictObject({ name: nameSchema.describe('For you to tell your passkeys apart.'), credential: newCredentialSchema })
  .meta({ id: 'AddPasskeyRequest' })

export const passkeySignInBodySchema = z
  .strictObject({ name: deviceNameSchema, credential: usedCredentialSchema })
  .meta({ id: 'PasskeySignInRequest' })

export const passkeySchema = z.object({ id: idSchema, name: z.string(), createdAt: timeSchema }).meta({ id: 'Passkey' })
export const passkeyPageSchema = pageSchema(passkeySchema, 'PasskeyPage')

export type Passkey = z.infer<typeof passkeySchema>
export type NewCredential = z.infer<typeof newCredentialSchema>
export type UsedCredential = z.infer<typeof usedCredentialSchema>
export type PasskeyCreationOptions = z.infer<typeof creationOptionsSchema>
export type PasskeyRequestOptions = z.infer<typeof requestOptionsSchema>
export type AddPasskeyBody = z.infer<typeof addPasskeyBodySchema>
export type PasskeySignInBody = z.infer<typeof passkeySignInBodySchema>

export function unknownPasskey(): Refusal {
  return refuse('unauthenticated', 'That passkey is not known here. It may have been removed, or its account deleted.')
}
