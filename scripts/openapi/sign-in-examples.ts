import { metadataOf } from '../../src/api/oauth/metadata.ts'
import { creationOptions, requestOptions } from '../../src/objects/player/sign-in/passkey-options.ts'
import { isoTime, MINUTE } from '../../src/protocol/durations.ts'
import { ADA, CREATED_AT } from './example-match.ts'

const ORIGIN = 'https://cards.example.org'
const CHALLENGE = 'an-example-challenge'
const ISSUER = `iss=${encodeURIComponent(ORIGIN)}`

/** By the `id` of the schema that each fits. */
export const SIGN_IN_EXAMPLES = {
  SignInCode: {
    code: '7KQ2-M9XD-4TWB',
    url: `${ORIGIN}/sign-in#7KQ2-M9XD-4TWB`,
    expiresAt: isoTime(CREATED_AT + 10 * MINUTE),
  },
  Passkey: { id: 'k_example', name: 'Phone', createdAt: isoTime(CREATED_AT) },
  PasskeyCreationOptions: creationOptions(ORIGIN, CHALLENGE, ADA, []),
  PasskeyRequestOptions: requestOptions(ORIGIN, CHALLENGE),
  ConsentPreview: {
    destination: 'app.example.org',
    refusalUrl: `https://app.example.org/?error=access_denied&${ISSUER}`,
    error: null,
    asks: { app: 'My app', scope: 'read', match: null },
  },
  Consent: { url: `https://app.example.org/?code=an-example-code&${ISSUER}` },
  OAuthMetadata: metadataOf(ORIGIN),
  OAuthToken: { access_token: 'an-example-token', token_type: 'Bearer', scope: 'play', match: null, player: ADA.id },
  OAuthError: { error: 'invalid_grant', error_description: 'The code is for another client_id.' },
  AppAsks: { app: 'My bot', scope: 'play', match: null },
  DeviceAuthorization: {
    device_code: 'an-example-code',
    user_code: 'BDF-GHJ-KLM-NPQ',
    verification_uri: `${ORIGIN}/device`,
    verification_uri_complete: `${ORIGIN}/device#BDF-GHJ-KLM-NPQ`,
    expires_in: 600,
    interval: 5,
  },
}
