// A browser may forbid storage. The page then still works, until it is closed.

/** `sessionStorage` is one tab's own. */
export type Area = 'localStorage' | 'sessionStorage'

export function readSaved(key: string, area: Area = 'localStorage'): string | null {
  try {
    return window[area].getItem(`postcard:${key}`)
  } catch {
    return null
  }
}

export function save(key: string, value: string | null, area: Area = 'localStorage'): void {
  try {
    if (value === null) window[area].removeItem(`postcard:${key}`)
    else window[area].setItem(`postcard:${key}`, value)
  } catch {}
}
