import { type IpAddress, readAddress } from '../protocol/networks.ts'
import type { Settings } from '../protocol/settings.ts'
import { forwarded, lastEntry, peerOf } from './forwarded.ts'

/** An IPv6 customer has a whole /64 to pick addresses from, so that counts as one. */
function networkOf(address: IpAddress): string {
  return address.kind() === 'ipv4' ? address.toString() : address.toNormalizedString().split(':', 4).join(':')
}

function forwardedAddress(request: Request, settings: Settings): string | null {
  const { CLIENT_ADDRESS_HEADER: header, TRUSTED_PROXIES } = settings
  // To name a header and no proxies says that every request comes through a proxy which sets it.
  if (header && !TRUSTED_PROXIES) return lastEntry(request, header)
  return forwarded(request, settings, header ?? 'x-forwarded-for')
}

export function callerAddress(request: Request, settings: Settings): IpAddress | null {
  const claimed = forwardedAddress(request, settings)
  return (claimed && readAddress(claimed)) || peerOf(request)
}

/** The name under which a caller with no token is counted. */
export function clientAddress(request: Request, settings: Settings): string {
  const address = callerAddress(request, settings)
  return address ? networkOf(address) : 'unknown'
}
