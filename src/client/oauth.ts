import { ConnectionError } from './errors.ts'
import { randomText, type Transport } from './transport.ts'
import type { AppScope, Consent, ConsentPreview, OAuthFault, OAuthToken } from './types.ts'

export interface AppSignIn {
  /** Any text, such as your app's name. There is no registration. */
  clientId: string
  /** HTTPS, HTTP on loopback, or a scheme such as com.example.app. */
  redirectUri: string
  /** The default is `read`. A `play` token can resign every match. */
  scope?: AppScope
  /** Limits the token to this match. */
  match?: string
}

/** What an app keeps to itself between `begin` and `finish`. It is plain JSON. */
export interface PendingSignIn {
  clientId: string
  redirectUri: string
  state: string
  verifier: string
}

/** `code` is OAuth's own, such as `access_denied`, or else `wrong_state` or `wrong_issuer`. */
export class OAuthError extends Error {
  override readonly name = 'OAuthError'
  readonly code: string

  constructor(code: string, description: string) {
    super(description)
    this.code = code
  }
}

async function challengeOf(verifier: string): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(verifier)))
  return btoa(String.fromCharCode(...hash))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '')
}

/**
 * "Sign in with Postcard": OAuth's authorization code grant, with PKCE.
 *
 * @example
 * const { url, pending } = await postcard.oauth.begin({ clientId: 'My app', redirectUri, scope: 'play' })
 * // Keep `pending`, and send the player to `url`. Once they are back:
 * const { token } = await postcard.oauth.finish(pending, location.href)
 */
export class OAuth {
  readonly #transport: Transport

  constructor(transport: Transport) {
    this.#transport = transport
  }

  async begin({ clientId, redirectUri, scope, match }: AppSignIn): Promise<{ url: string; pending: PendingSignIn }> {
    const pending = { clientId, redirectUri, state: randomText(), verifier: randomText() + randomText() }
    const query = new URLSearchParams({
      response_type: 'code',
      client_id: clientId,
      redirect_uri: redirectUri,
      state: pending.state,
      code_challenge: await challengeOf(pending.verifier),
      code_challenge_method: 'S256',
      ...(scope && { scope }),
      ...(match && { match }),
    })
    return { url: `${this.#issuer}/oauth/authorize?${query}`, pending }
  }

  /** Takes the address to which the player came back. Call it once: a second call revokes the token. */
  async finish(
    pending: PendingSignIn,
    returnedTo: string,
  ): Promise<{ token: string; scope: AppScope; match: string | null }> {
    const answer = new URL(returnedTo).searchParams
    const error = answer.get('error')
    if (answer.get('state') !== pending.state)
      throw new OAuthError('wrong_state', 'This is not the answer to the sign-in that was begun.')
    if (answer.get('iss') !== this.#issuer)
      throw new OAuthError('wrong_issuer', `The answer is not from ${this.#issuer}. Use the server’s public address.`)
    if (error) throw new OAuthError(error, answer.get('error_description') ?? error)
    const exchanged = await this.#exchange({
      grant_type: 'authorization_code',
      code: answer.get('code') ?? '',
      client_id: pending.clientId,
      redirect_uri: pending.redirectUri,
      code_verifier: pending.verifier,
    })
    if ('error' in exchanged) throw new OAuthError(exchanged.error, exchanged.error_description)
    return { token: exchanged.access_token, scope: exchanged.scope, match: exchanged.match }
  }

  /** For a consent page: what the query of an app's link asks for. */
  preview(query: string): Promise<ConsentPreview> {
    return this.#transport.json('POST', '/consents/preview', { body: { query } })
  }

  /** For a consent page, with a `full` token: agrees, and gives the address to send the player to. */
  consent(query: string): Promise<Consent> {
    return this.#transport.json('POST', '/me/consents', { body: { query } })
  }

  get #issuer(): string {
    return new URL(this.#transport.options.url).origin
  }

  async #exchange(form: Record<string, string>): Promise<OAuthToken | OAuthFault> {
    const { timeout = 20_000, fetch: send = (url, init) => fetch(url, init) } = this.#transport.options
    try {
      const init = { method: 'POST', body: new URLSearchParams(form), signal: AbortSignal.timeout(timeout) }
      return JSON.parse(await (await send(`${this.#issuer}/oauth/token`, init)).text())
    } catch (cause) {
      throw new ConnectionError(`${this.#issuer} could not be reached.`, { cause })
    }
  }
}
