import { readAddress } from '../protocol/networks.ts'

export interface AddressPolicy {
  allowPrivate: boolean
  /** The names by which this server is reached. */
  ownHosts: string[]
}

export const HOW_TO_ALLOW =
  'The operator can allow it with --private-webhooks allow, or on Cloudflare by setting PRIVATE_WEBHOOKS to allow.'

const INTERNAL_SUFFIXES =
  'localhost local localdomain internal intranet private lan home corp arpa svc cluster consul onion test invalid'.split(
    ' ',
  )

function bareName(host: string): string {
  return host.split('.').filter(Boolean).join('.')
}

/** A public name can still resolve to a private address: only the network layer can stop that. */
export function isPrivate({ hostname }: URL): boolean {
  const host = bareName(hostname)
  const address = readAddress(host)
  if (address) return address.range() !== 'unicast'
  return !host.includes('.') || INTERNAL_SUFFIXES.some((suffix) => host.endsWith(`.${suffix}`))
}

function checkPublic(url: URL, ownHosts: string[]): string | null {
  const host = bareName(url.hostname)
  if (readAddress(host)) return 'Must name a public host, not an IP address.'
  if (isPrivate(url)) return 'Must name a public host, not a local or internal one.'
  if (url.protocol !== 'https:') return 'Must start with https://, not http://.'
  return ownHosts.some((own) => bareName(own) === host) ? 'Must not point at this server.' : null
}

/** Says why a webhook may not point at this URL, or gives null if it may. */
export function checkAddress(text: string, { allowPrivate, ownHosts }: AddressPolicy): string | null {
  if (!URL.canParse(text)) return 'Is not a URL. It should look like https://example.com/hook.'
  const url = new URL(text)
  if (url.protocol !== 'https:' && url.protocol !== 'http:')
    return `Must start with https://${allowPrivate ? ' or http://' : ''}.`
  if (url.username || url.password) return 'Must not hold a user name or password. Use "token" for those.'
  const objection = allowPrivate ? null : checkPublic(url, ownHosts)
  return objection && `${objection} ${HOW_TO_ALLOW}`
}
