import { useEffect, useState } from 'preact/hooks'

const inviteInAddress = (): string | undefined => location.hash.slice(1) || undefined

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

/** Puts a code in the address, since people share a page by its address. */
export function useCodeInAddress(code: string | undefined): void {
  useEffect(() => {
    if (code) history.replaceState(history.state, '', `#${code}`)
  }, [code, location.hash])
}
