import * as z from 'zod'
import { idSchema } from './common.ts'

export const DEVICE_GRANT = 'urn:ietf:params:oauth:grant-type:device_code'
export const DEVICE_POLL_SECONDS = 5

export const appScopeSchema = z.enum(['read', 'play'])

const ASKS = {
  app: z.string().describe('The `client_id`, which is the app’s own word.'),
  scope: appScopeSchema,
  match: idSchema.nullable(),
}

export const appAsksSchema = z.object(ASKS).meta({ id: 'AppAsks' })

export const userCodeBodySchema = z
  .strictObject({
    code: z.string().max(200).describe('The `user_code` that the app showed, in any case and grouping.'),
  })
  .meta({ id: 'UserCodeRequest' })

export const deviceAuthorizationSchema = z
  .object({
    device_code: z.string().describe('The app’s secret, with which it polls.'),
    user_code: z.string().describe('For the player’s eyes alone: the first to enter it links their account.'),
    verification_uri: z.string().describe('Where the player enters it.'),
    verification_uri_complete: z.string().describe('The same page, with the code filled in.'),
    expires_in: z.int().describe('In seconds.'),
    interval: z.int().describe('The seconds to wait between polls.'),
  })
  .meta({ id: 'DeviceAuthorization' })

export const consentBodySchema = z
  .strictObject({ query: z.string().max(16_000).describe('The query of the link to `/oauth/authorize`.') })
  .meta({ id: 'ConsentRequest' })

export const consentPreviewSchema = z
  .object({
    destination: z
      .string()
      .nullable()
      .describe('The host or scheme of `redirect_uri`: all that is known of the app. Null if that is not sound.'),
    refusalUrl: z.string().nullable().describe('Tells the app that it was refused, or of the `error`.'),
    error: z.string().nullable().describe('What is wrong with the link.'),
    asks: z.object(ASKS).nullable().describe('Null if there is an `error`.'),
  })
  .meta({ id: 'ConsentPreview' })

export const consentSchema = z
  .object({ url: z.string().describe('The app’s `redirect_uri`, with `code`, `state` and `iss`.') })
  .meta({ id: 'Consent' })

export const oauthTokenSchema = z
  .object({
    access_token: z.string().describe('An ordinary token. It does not expire.'),
    token_type: z.literal('Bearer'),
    scope: appScopeSchema,
    match: idSchema.nullable(),
    player: idSchema.describe('Whose token it is.'),
  })
  .meta({ id: 'OAuthToken' })

export const oauthErrorSchema = z
  .object({ error: z.string(), error_description: z.string() })
  .meta({ id: 'OAuthError', description: 'An error as RFC 6749 has it.' })

export const oauthMetadataSchema = z
  .object({
    issuer: z.string(),
    authorization_endpoint: z.string(),
    token_endpoint: z.string(),
    revocation_endpoint: z.string(),
    device_authorization_endpoint: z.string(),
    scopes_supported: z.array(z.string()),
    response_types_supported: z.array(z.string()),
    response_modes_supported: z.array(z.string()),
    grant_types_supported: z.array(z.string()),
    code_challenge_methods_supported: z.array(z.string()),
    token_endpoint_auth_methods_supported: z.array(z.string()),
    revocation_endpoint_auth_methods_supported: z.array(z.string()),
    authorization_response_iss_parameter_supported: z.boolean(),
  })
  .meta({ id: 'OAuthMetadata' })

export type AppScope = z.infer<typeof appScopeSchema>
export type AppAsks = z.infer<typeof appAsksSchema>
export type DeviceAuthorization = z.infer<typeof deviceAuthorizationSchema>
export type ConsentPreview = z.infer<typeof consentPreviewSchema>
export type Consent = z.infer<typeof consentSchema>
export type OAuthToken = z.infer<typeof oauthTokenSchema>
export type OAuthFault = z.infer<typeof oauthErrorSchema>
export type OAuthMetadata = z.infer<typeof oauthMetadataSchema>
