import { ConnectionError, isPassing, isProblem, ProblemError, TokenError } from './errors.ts'
import type { Abortable, Problem } from './types.ts'

export interface ClientOptions {
  /** The server's origin, such as http://127.0.0.1:8787. */
  url: string
  token?: string
  /** How often to repeat a request after a 429, a 503 or a lost connection. The default is 5. */
  retries?: number
  /** How long to wait for an answer, in milliseconds, on top of any `wait`. The default is 20,000. */
  timeout?: number
  fetch?: (url: string, init: RequestInit) => Promise<Response>
}

export type Query = Record<string, string | number | undefined>

export interface Call extends Abortable {
  query?: Query
  body?: object
  accept?: 'text/plain' | 'image/png' | 'image/svg+xml'
  retries?: number
  /** `keyed` sends an Idempotency-Key. `once` is for a request that a repeat would carry out twice. */
  repeat?: 'keyed' | 'once'
  /** The Idempotency-Key, in place of a new one. */
  key?: string
}

// A longer Retry-After is for the caller to decide about.
const LONGEST_PAUSE = 60_000
const NOT_IN_A_HEADER = /[^\t -~\x80-\xff]/

/** 128 random bits in hex, as for an idempotency key. */
export function randomText(): string {
  // Unlike randomUUID, this works on pages that are served over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

export function backOff(failures: number, error?: unknown): number {
  const asked = isProblem(error) ? (error.retryAfter ?? 0) * 1000 : 0
  return Math.max(asked, Math.min(10_000, 200 * 2 ** failures) * (0.5 + Math.random() / 2))
}

export function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', done)
      resolve()
    }
    const timer = setTimeout(done, signal?.aborted ? 0 : milliseconds)
    signal?.addEventListener('abort', done)
  })
}

function errorIn(response: Response, bytes: Uint8Array, url: URL, accept: string): Error | undefined {
  const type = response.headers.get('content-type') ?? ''
  const hasNoBody = response.status === 204 || (response.status === 202 && bytes.length === 0)
  if (hasNoBody || (response.ok && type.startsWith(accept))) return undefined
  const problem = type.startsWith('application/problem+json') && problemIn(new TextDecoder().decode(bytes))
  return problem
    ? new ProblemError(problem, Number(response.headers.get('retry-after')) || null)
    : new ConnectionError(`${url.origin} answered ${response.status}, but not as a Postcard server does.`)
}

function problemIn(text: string): Problem | null {
  try {
    return JSON.parse(text)
  } catch {
    return null
  }
}

/** Makes requests, and repeats those that can safely be repeated. */
export class Transport {
  readonly options: ClientOptions

  constructor(options: ClientOptions) {
    this.options = options
  }

  address(path: string, query: Query = {}): URL {
    const url = new URL(`/v1${path}`, this.options.url)
    for (const [name, value] of Object.entries(query))
      if (value !== undefined) url.searchParams.set(name, String(value))
    return url
  }

  async json<Answer>(method: string, path: string, call: Call = {}): Promise<Answer> {
    const text = await this.text(method, path, call)
    try {
      return JSON.parse(text)
    } catch (cause) {
      throw new ConnectionError('The server’s answer is not JSON.', { cause })
    }
  }

  async text(method: string, path: string, call: Call = {}): Promise<string> {
    return new TextDecoder().decode(await this.bytes(method, path, call))
  }

  async bytes(method: string, path: string, call: Call = {}): Promise<Uint8Array<ArrayBuffer>> {
    const { token } = this.options
    const retries = call.retries ?? this.options.retries ?? 5
    const headers: Record<string, string> = { accept: call.accept ?? 'application/json' }
    if (token && NOT_IN_A_HEADER.test(token.trimEnd()))
      throw new TokenError('The token has a character that no token has, such as a line break or “…”. Copy it again.')
    if (token) headers.authorization = `Bearer ${token}`
    if (call.body) headers['content-type'] = 'application/json'
    if (call.repeat === 'keyed') headers['idempotency-key'] = call.key ?? randomText()
    for (let failures = 0; ; failures++) {
      const { bytes, error } = await this.#attempt(method, path, call, headers)
      if (!error) return bytes
      // The answer that was lost may have been this deletion's own.
      if (method === 'DELETE' && failures > 0 && isProblem(error, 'not-found')) return new Uint8Array()
      const safe = call.repeat === 'once' ? isProblem(error, 'rate-limited') : isPassing(error)
      const pause = backOff(failures, error)
      if (!safe || failures >= retries || pause > LONGEST_PAUSE) throw error
      await sleep(pause, call.signal)
    }
  }

  async #attempt(
    method: string,
    path: string,
    { query, body, signal }: Call,
    headers: Record<string, string>,
  ): Promise<{ bytes: Uint8Array<ArrayBuffer>; error?: Error }> {
    const { timeout = 20_000, fetch: send = (url, init) => fetch(url, init) } = this.options
    const url = this.address(path, query)
    const init = { method, headers, body: body && JSON.stringify(body) }
    // `fetch` rejects a request that cannot be made just as it does a lost connection, so this throws first.
    new Request(url, init)
    signal?.throwIfAborted()
    const limit = new AbortController()
    const abort = (): void => limit.abort()
    const timer = setTimeout(abort, timeout + Number(query?.wait ?? 0) * 1000)
    signal?.addEventListener('abort', abort)
    let response: Response
    let bytes: Uint8Array<ArrayBuffer>
    try {
      response = await send(url.href, { ...init, signal: limit.signal })
      bytes = new Uint8Array(await response.arrayBuffer())
    } catch (cause) {
      signal?.throwIfAborted()
      return { bytes: new Uint8Array(), error: new ConnectionError(`${url.origin} could not be reached.`, { cause }) }
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
    }
    return { bytes, error: errorIn(response, bytes, url, headers.accept ?? '') }
  }
}
