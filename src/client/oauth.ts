import type { AppAsks, DeviceAuthorization } from '../protocol/oauth.ts'
import { ConnectionError } from './errors.ts'
import { randomText, sleep, type Transport } from './transport.ts'
import type { Abortable, AppScope, Consent, ConsentPreview, OAuthFault, OAuthToken } from './types.ts'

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

/** A sign-in by device code that has begun. It is plain JSON. Show the player `userCode` and `url`, and nobody else. */
export interface PendingDevice {
  userCode: string
  url: string
  /** Has the code filled in. */
  urlWithCode: string
  expiresAt: string
  clientId: string
  deviceCode: string
  intervalSeconds: number
}

export interface AppToken {
  token: string
  scope: AppScope
  match: string | null
  /** The id of the player whose token it is. */
  player: string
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

function granted<Answer extends object>(answer: Answer | OAuthFault): Answer {
  if ('error' in answer) throw new OAuthError(answer.error, answer.error_description)
  return answer
}

function appToken({ access_token, scope, match, player }: OAuthToken): AppToken {
  return { token: access_token, scope, match, player }
}

/** Whether a poll that failed so is worth another. */
function keepsWaiting(error: unknown): boolean {
  const passing = ['authorization_pending', 'slow_down', 'temporarily_unavailable', 'server_error']
  return error instanceof ConnectionError || (error instanceof OAuthError && passing.includes(error.code))
}

/**
 * "Sign in with Postcard": OAuth's authorization code grant, with PKCE, and its device flow.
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
  async finish(pending: PendingSignIn, returnedTo: string): Promise<AppToken> {
    const answer = new URL(returnedTo).searchParams
    const error = answer.get('error')
    if (answer.get('state') !== pending.state)
      throw new OAuthError('wrong_state', 'This is not the answer to the sign-in that was begun.')
    if (answer.get('iss') !== this.#issuer)
      throw new OAuthError('wrong_issuer', `The answer is not from ${this.#issuer}. Use the server’s public address.`)
    if (error) throw new OAuthError(error, answer.get('error_description') ?? error)
    const exchanged = await this.#post<OAuthToken>('token', {
      grant_type: 'authorization_code',
      code: answer.get('code') ?? '',
      client_id: pending.clientId,
      redirect_uri: pending.redirectUri,
      code_verifier: pending.verifier,
    })
    return appToken(granted(exchanged))
  }

  /**
   * Begins a sign-in for an app with no web address, such as a chat bot or a terminal.
   *
   * @example
   * const pending = await postcard.oauth.beginDevice({ clientId: 'My bot', scope: 'play' })
   * console.log(`Enter ${pending.userCode} at ${pending.url}`)
   * const { token, player } = await postcard.oauth.finishDevice(pending)
   */
  async beginDevice({ clientId, scope, match }: Omit<AppSignIn, 'redirectUri'>): Promise<PendingDevice> {
    const form = { client_id: clientId, ...(scope && { scope }), ...(match && { match }) }
    const begun = granted(await this.#post<DeviceAuthorization>('device', form))
    return {
      userCode: begun.user_code,
      url: begun.verification_uri,
      urlWithCode: begun.verification_uri_complete,
      expiresAt: new Date(Date.now() + begun.expires_in * 1000).toISOString(),
      clientId,
      deviceCode: begun.device_code,
      intervalSeconds: begun.interval,
    }
  }

  /** Waits for the player's answer, through outages too. It throws `access_denied` for a no, and `expired_token`. */
  async finishDevice(pending: PendingDevice, { signal }: Abortable = {}): Promise<AppToken> {
    const form = {
      grant_type: 'urn:ietf:params:oauth:grant-type:device_code',
      device_code: pending.deviceCode,
      client_id: pending.clientId,
    }
    for (let seconds = pending.intervalSeconds; ; ) {
      await sleep(seconds * 1000, signal)
      signal?.throwIfAborted()
      try {
        return appToken(granted(await this.#post<OAuthToken>('token', form)))
      } catch (error) {
        if (!keepsWaiting(error)) throw error
        if (error instanceof OAuthError && error.code === 'slow_down') seconds += 5
      }
      if (Date.now() >= Date.parse(pending.expiresAt))
        throw new OAuthError('expired_token', 'The code is too old. Start again.')
    }
  }

  /** For a consent page: what the query of an app's link asks for. */
  preview(query: string): Promise<ConsentPreview> {
    return this.#transport.json('POST', '/consents/preview', { body: { query } })
  }

  /** For a consent page, with a `full` token: agrees, and gives the address to send the player to. */
  consent(query: string): Promise<Consent> {
    return this.#transport.json('POST', '/me/consents', { body: { query } })
  }

  /** For a page such as /device: what a user code asks for. */
  previewDevice(code: string): Promise<AppAsks> {
    return this.#transport.json('POST', '/device-consents/preview', { body: { code } })
  }

  /** With a `full` token: lets in the app that showed this code. */
  async allowDevice(code: string): Promise<void> {
    await this.#transport.text('POST', '/me/device-consents', { body: { code } })
  }

  async denyDevice(code: string): Promise<void> {
    await this.#transport.text('POST', '/device-consents/deny', { body: { code } })
  }

  get #issuer(): string {
    return new URL(this.#transport.options.url).origin
  }

  async #post<Answer>(endpoint: string, form: Record<string, string>): Promise<Answer | OAuthFault> {
    const { timeout = 20_000, fetch: send = (url, init) => fetch(url, init) } = this.#transport.options
    try {
      const init = { method: 'POST', body: new URLSearchParams(form), signal: AbortSignal.timeout(timeout) }
      return JSON.parse(await (await send(`${this.#issuer}/oauth/${endpoint}`, init)).text())
    } catch (cause) {
      throw new ConnectionError(`${this.#issuer} could not be reached.`, { cause })
    }
  }
}
