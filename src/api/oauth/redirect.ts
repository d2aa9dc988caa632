import { LIMITS } from '../../protocol/limits.ts'

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/
const REVERSE_DOMAIN = /^[a-z][a-z\d-]*(\.[a-z\d-]+)+:$/

/** Gives null unless it is HTTPS, HTTP on loopback, or an app's own scheme (RFC 8252), with no fragment or user. */
export function parseRedirect(text: string): URL | null {
  if (text.length > LIMITS.urlCharacters || text.includes('#') || !URL.canParse(text)) return null
  const url = new URL(text)
  const { protocol, hostname, username, password } = url
  const isSafe =
    protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname)) || REVERSE_DOMAIN.test(protocol)
  return isSafe && !username && !password ? url : null
}

/** Who gets the answer. Under an app's own scheme the host means nothing, so there it is the scheme. */
export function destinationOf({ protocol, host }: URL): string {
  return REVERSE_DOMAIN.test(protocol) ? protocol.slice(0, -1) : host
}

/** The app's own query is kept as it was written. */
export function redirectWith(redirect: URL, answer: Record<string, string>): string {
  const url = new URL(redirect)
  url.search = [url.search, new URLSearchParams(answer).toString()].filter(Boolean).join('&')
  return url.href
}
