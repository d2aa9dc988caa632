import { type IpAddress, isWithin, readAddress } from '../protocol/networks.ts'
import type { Settings } from '../protocol/settings.ts'

/** The other end of the connection. workerd on its own gives it as clientIp; Cloudflare overwrites the header itself. */
export function peerOf(request: Request): IpAddress | null {
  const peer = request.cf?.clientIp
  return readAddress(typeof peer === 'string' ? peer : (request.headers.get('cf-connecting-ip') ?? ''))
}

/** A proxy adds its entry after any that the client sent, so only the last can be the proxy's own. */
export function lastEntry(request: Request, header: string): string | null {
  return request.headers.get(header)?.split(',').at(-1)?.trim() || null
}

function isFromProxy(request: Request, { TRUSTED_PROXIES }: Settings): boolean {
  const peer = peerOf(request)
  return peer !== null && (TRUSTED_PROXIES ? isWithin(peer, TRUSTED_PROXIES) : peer.range() === 'loopback')
}

/** What a trusted proxy says in a header. A proxy that does not set the header passes on the client's own. */
export function forwarded(request: Request, settings: Settings, header: string): string | null {
  const entry = lastEntry(request, header)
  return entry !== null && isFromProxy(request, settings) ? entry : null
}
