import type { Match } from '../../client/index.ts'
import { useCodeInAddress } from '../shell/invite.ts'

/** Made from this page's address, which a server behind a proxy may not know. */
export function linkTo({ id }: Match, { code }: { code: string }): string {
  return `${location.origin}/m/${id}#${code}`
}

/** Puts the code in the address while a seat is open. */
export function useShareableAddress(match: Match | null): void {
  useCodeInAddress(match?.seats.some(({ kind }) => kind === 'open') ? match.invite?.code : undefined)
}
