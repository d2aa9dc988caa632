export interface AddressPolicy {
  allowPrivate: boolean
  /** The names by which this server is reached. */
  ownHosts: string[]
}

const INTERNAL_SUFFIXES =
  'localhost local localdomain internal intranet private lan home corp arpa svc cluster consul onion test invalid'.split(
    ' ',
  )

function bareName(host: string): string {
  return host.replace(/\.+$/, '')
}

/**
 * Says why a webhook may not point at this URL, or gives null if it may.
 * A public name can still resolve to a private address: only the network layer can stop that.
 */
export function checkAddress(text: string, { allowPrivate, ownHosts }: AddressPolicy): string | null {
  if (!URL.canParse(text)) return 'Is not a URL. It should look like https://example.com/hook.'
  const url = new URL(text)
  if (url.protocol !== 'https:' && !(allowPrivate && url.protocol === 'http:')) {
    return `Must start with https://${allowPrivate ? ' or http://' : ''}.`
  }
  if (url.username || url.password) return 'Must not hold a user name or password. Use "token" for a bearer token.'
  if (allowPrivate) return null
  // The parser has turned every spelling of an address (hex, octal, one number, full-width digits) into the usual one.
  const host = bareName(url.hostname)
  if (host.startsWith('[') || /(^|\.)(\d+|0x[\da-f]*)$/.test(host)) return 'Must name a host, not an IP address.'
  if (!host.includes('.') || INTERNAL_SUFFIXES.some((suffix) => host.endsWith(`.${suffix}`))) {
    return 'Must name a public host, not a local or internal one.'
  }
  return ownHosts.some((own) => bareName(own) === host) ? 'Must not point at this server.' : null
}
