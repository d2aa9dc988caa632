import type { z } from 'zod'
import { OAUTH_PATHS } from '../../src/api/oauth/metadata.ts'
import {
  DEVICE_GRANT,
  deviceAuthorizationSchema,
  oauthErrorSchema,
  oauthMetadataSchema,
  oauthTokenSchema,
} from '../../src/protocol/oauth.ts'
import { headerRefs } from './headers.ts'
import { type Components, jsonContent } from './operations.ts'

/** By name: a description, and an example. */
type Fields = Record<string, [string, string]>

const CLIENT_ID: Fields = {
  client_id: ['Any text of up to 200 characters, such as the app’s name. There is no registration.', 'My app'],
}

const CLIENT: Fields = {
  ...CLIENT_ID,
  redirect_uri: ['HTTPS, HTTP on loopback, or a scheme such as `com.example.app`.', 'https://app.example.org/'],
}

const AUTHORIZE: Fields = {
  response_type: ['Always `code`.', 'code'],
  ...CLIENT,
  code_challenge: ['The SHA-256 of `code_verifier`, in base64url.', 'A'.repeat(43)],
  code_challenge_method: ['Always `S256`.', 'S256'],
}

const ACCESS: Fields = {
  scope: ['`read`, the default, or `play`.', 'play'],
  match: ['Limits the token to this match.', 'm_example'],
}

const AUTHORIZE_OPTIONS: Fields = { ...ACCESS, state: ['Comes back unchanged.', 'a-random-text'] }

const TOKEN: Fields = {
  grant_type: [`\`authorization_code\`, or \`${DEVICE_GRANT}\`.`, 'authorization_code'],
  code: ['From the redirect.', 'an-example-code'],
  ...CLIENT,
  code_verifier: ['43 to 128 random letters, digits or `-._~`.', 'a'.repeat(43)],
  device_code: ['In the device flow, in place of `code`, `redirect_uri` and `code_verifier`.', 'an-example-code'],
}

const PAGE = { 'text/html': { schema: { type: 'string' }, example: '<!doctype html>' } }

function inQuery(fields: Fields, required: boolean): object[] {
  return Object.entries(fields).map(([name, [description, example]]) => {
    return { name, in: 'query', required, description, schema: { type: 'string' }, example }
  })
}

function asForm(fields: Fields, required = Object.keys(fields)): object {
  const entries = Object.entries(fields)
  const properties = Object.fromEntries(entries.map(([name, [description]]) => [name, { type: 'string', description }]))
  const schema = { type: 'object', properties, required }
  const example = Object.fromEntries(entries.map(([name, [, value]]) => [name, value]))
  return { required: true, content: { 'application/x-www-form-urlencoded': { schema, example } } }
}

/** The paths that speak OAuth's own forms and errors. */
export function oauthPaths(components: Components): object {
  const json = (schema: z.ZodType): object => jsonContent(schema, components)
  const error = json(oauthErrorSchema)
  const passing = { description: '`temporarily_unavailable`.', headers: headerRefs(['Retry-After']), content: error }
  const operation = (about: object, responses: object): object => ({
    ...about,
    tags: ['Signing in'],
    security: [{}],
    responses: { ...responses, 429: passing, 500: { description: '`server_error`.', content: error }, 503: passing },
  })
  return {
    [OAUTH_PATHS.metadata]: {
      get: operation(
        { operationId: 'getOAuthMetadata', summary: 'Discover OAuth', description: 'As RFC 8414 lays down.' },
        { 200: { description: 'Done.', content: json(oauthMetadataSchema) } },
      ),
    },
    [OAUTH_PATHS.authorize]: {
      get: operation(
        {
          operationId: 'getConsentPage',
          summary: 'Ask a player for a token',
          description:
            'Send the player’s browser here. After a click it comes back to `redirect_uri`, with `code` or `error`, and with `state` and `iss`.',
          parameters: [...inQuery(AUTHORIZE, true), ...inQuery(AUTHORIZE_OPTIONS, false)],
        },
        {
          200: { description: 'The consent page.', content: PAGE },
          400: {
            description: 'The link is wrong. A browser gets a page that says why.',
            content: { ...PAGE, ...error },
          },
        },
      ),
    },
    [OAUTH_PATHS.token]: {
      post: operation(
        {
          operationId: 'exchangeOAuthCode',
          summary: 'Exchange an OAuth code',
          description:
            'A code works once, and using it again revokes its token. One from a redirect is good for a minute. `client_id` comes in the form, or as the user of a Basic header.',
          requestBody: asForm(TOKEN, ['grant_type']),
        },
        {
          200: { description: 'Done.', content: json(oauthTokenSchema) },
          400: {
            description:
              '`invalid_request`, `invalid_grant` or `unsupported_grant_type`. In the device flow also `authorization_pending`, `slow_down`, `access_denied` and `expired_token`.',
            content: error,
          },
        },
      ),
    },
    [OAUTH_PATHS.device]: {
      post: operation(
        {
          operationId: 'beginDeviceFlow',
          summary: 'Ask for a device code',
          description:
            'As RFC 8628 lays down, for an app with no web address. Show the player `user_code` and `verification_uri`, and poll `/oauth/token`. `client_id` comes in the form, or as the user of a Basic header.',
          requestBody: asForm({ ...CLIENT_ID, ...ACCESS }, []),
        },
        {
          200: { description: 'Done.', content: json(deviceAuthorizationSchema) },
          400: { description: '`invalid_request` or `invalid_scope`.', content: error },
        },
      ),
    },
    [OAUTH_PATHS.devicePage]: {
      get: operation(
        {
          operationId: 'getDevicePage',
          summary: 'Enter a device code',
          description: 'Where a player enters a `user_code`, sees what it asks for, and answers.',
        },
        { 200: { description: 'The page.', content: PAGE } },
      ),
    },
    [OAUTH_PATHS.revoke]: {
      post: operation(
        {
          operationId: 'revokeOAuthToken',
          summary: 'Give a token back',
          description: 'As RFC 7009 lays down: a token that is not known is 200 too.',
          requestBody: asForm({ token: ['The token to revoke.', 'an-example-token'] }),
        },
        {
          200: { description: 'Done.', content: { 'application/json': { schema: { type: 'object' }, example: {} } } },
          400: { description: '`invalid_request`, or `unsupported_token_type` for a last way in.', content: error },
        },
      ),
    },
  }
}
