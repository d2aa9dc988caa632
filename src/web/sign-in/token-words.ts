import type { Scope, Token } from '../../client/index.ts'

export const POWERS: Record<Scope, string> = { read: 'See my games', play: 'Play for me', full: 'Do everything' }

/** A `full` token is a way into the account, and so counts as a device wherever it is kept. */
export const isDevice = ({ scope }: Token): boolean => scope === 'full'

/** Signing up names its token for programmers. */
export function labelOf({ name }: Token): string {
  return name === 'First token' ? 'Where you signed up' : name
}

/** The server keeps only the day, in UTC. */
export function lastUse({ lastUsedAt }: Token): string {
  if (!lastUsedAt) return 'no use on record'
  if (Date.now() - Date.parse(lastUsedAt) < 86_400_000) return 'last used today'
  return `last used ${new Date(lastUsedAt).toLocaleDateString(undefined, { dateStyle: 'medium', timeZone: 'UTC' })}`
}
