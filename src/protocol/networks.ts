import ipaddr from 'ipaddr.js'

export type IpAddress = ipaddr.IPv4 | ipaddr.IPv6

/** An address, and how many of its leading bits count. */
export type Network = [IpAddress, number]

// Room for IPv6 in full, with brackets, a zone and a port.
const LONGEST_ADDRESS = 80

const NAMED_NETWORKS = new Map([
  ['none', []],
  ['loopback', ['127.0.0.0/8', '::1/128']],
])

/** Reads an address as a socket, a proxy or a URL gives it: perhaps in brackets, with a port, or as IPv4 within IPv6. */
export function readAddress(text: string): IpAddress | null {
  if (text.length > LONGEST_ADDRESS) return null
  const bare = /^\[(.+)\](?::\d+)?$/.exec(text)?.[1] ?? text.replace(/^([\d.]+):\d+$/, '$1')
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : null
}

function readNetwork(text: string): Network | null {
  const [address = '', bits] = text.split('/')
  // The library would also take "10" or "172.16", as addresses that nobody means by them.
  if (!ipaddr.IPv4.isValidFourPartDecimal(address) && !ipaddr.IPv6.isValid(address)) return null
  const range = bits === undefined ? `${address}/${address.includes(':') ? 128 : 32}` : text
  return ipaddr.isValidCIDR(range) ? ipaddr.parseCIDR(range) : null
}

/** Reads a list such as "loopback, 10.0.0.5, 172.16.0.0/12", or "none". Gives null if any entry is wrong. */
export function readNetworks(list: string): Network[] | null {
  const entries = list.toLowerCase().match(/[^\s,]+/g)
  const networks = entries?.flatMap((entry) => NAMED_NETWORKS.get(entry) ?? entry).map(readNetwork)
  return networks?.every((network) => network !== null) ? networks : null
}

export function isWithin(address: IpAddress, networks: Network[]): boolean {
  return networks.some(([start, bits]) => start.kind() === address.kind() && address.match(start, bits))
}
