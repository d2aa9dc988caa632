import type { Settings } from '../protocol/settings.ts'

/** An IPv6 customer has a whole /64 to pick addresses from, so that counts as one. */
function networkOf(address: string): string {
  const bare = /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? address.replace(/^([\d.]+):\d+$/, '$1')
  const ipv4 = /(?:^|:)(\d+\.\d+\.\d+\.\d+)$/.exec(bare)?.[1]
  if (ipv4 || !bare.includes(':')) return ipv4 ?? bare
  const [head = [], tail = []] = bare.split('::').map((part) => part.split(':').filter(Boolean))
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail]
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':')
}

/** A forwarded address counts only if the operator has named its header, and then only the last, which their own proxy added. */
export function clientAddress(request: Request, { CLIENT_ADDRESS_HEADER }: Settings): string {
  const forwarded = CLIENT_ADDRESS_HEADER && request.headers.get(CLIENT_ADDRESS_HEADER)?.split(',').at(-1)?.trim()
  // workerd on its own gives the peer as clientIp. Cloudflare gives none, and overwrites the header itself.
  const peer = request.cf?.clientIp
  return networkOf(
    (forwarded || (typeof peer === 'string' ? peer : request.headers.get('cf-connecting-ip')) || 'unknown').slice(
      0,
      64,
    ),
  )
}
