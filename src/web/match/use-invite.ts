import { useEffect, useState } from 'preact/hooks'
import type { Match } from '../../client/index.ts'

const inviteInAddress = (): string | undefined => location.hash.slice(1) || undefined

/** Made from this page's address, which a server behind a proxy may not know. */
export function linkTo({ id }: Match, { code }: { code: string }): string {
  return `${location.origin}/m/${id}#${code}`
}

/** The invite code in the address. Correcting only that part of an address loads no page. */
export function useInvite(): string | undefined {
  const [invite, setInvite] = useState(inviteInAddress)
  useEffect(() => {
    const read = (): void => setInvite(inviteInAddress())
    addEventListener('hashchange', read)
    return () => removeEventListener('hashchange', read)
  }, [])
  return invite
}

/** Puts the code in the address while a seat is open, since people share a page by its address. */
export function useShareableAddress(match: Match | null): void {
  const code = match?.seats.some(({ kind }) => kind === 'open') ? match.invite?.code : undefined
  useEffect(() => {
    if (code) history.replaceState(history.state, '', `#${code}`)
  }, [code, location.hash])
}
