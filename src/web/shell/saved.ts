// A browser may forbid storage. The page then still works, until it is closed.

export function readSaved(key: string): string | null {
  try {
    return localStorage.getItem(`postcard:${key}`)
  } catch {
    return null
  }
}

export function save(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`postcard:${key}`)
    else localStorage.setItem(`postcard:${key}`, value)
  } catch {}
}

/** The `seq` of the last chat message of this match that was shown on this device. */
export function lastRead(match: string): number {
  return Number(readSaved(`read:${match}`))
}

export function markRead(match: string, seq: number): void {
  if (seq > lastRead(match)) save(`read:${match}`, String(seq))
}
