// Where a player was going when they turned aside to sign in.
import { type ScreenName, screenAt } from '../paths.ts'
import { type Area, readSaved, save } from './saved.ts'

// As long as a mailed code is good.
const KEPT_FOR = 60 * 60_000

const nameOf = (address: string): ScreenName | undefined => screenAt(new URL(address, location.href).pathname)?.name

export const isSignIn = (address: string): boolean => nameOf(address) === 'signIn'

/** Only the tab that an app opened can go back to it, since that is where the app keeps its half of the sign-in. */
export const isForApp = (destination: string | null): boolean => nameOf(destination ?? '/') === 'consent'

/** Other tabs are told too, since a mailed link opens in one of its own. */
function saveDestination(destination: string | null): void {
  for (const area of ['sessionStorage', 'localStorage'] as const) {
    save('destination', destination, area)
    save('destination-until', destination && String(Date.now() + KEPT_FOR), area)
  }
}

function readDestination(area: Area): string | null {
  return Date.now() < Number(readSaved('destination-until', area)) ? readSaved('destination', area) : null
}

export function noteDestination(): void {
  const here = location.pathname + location.search + location.hash
  const name = nameOf(here)
  // A mail's link works only once, and the operator's holds their secret.
  saveDestination(name === 'mailLink' ? '/settings' : name === 'admin' ? '/admin' : here)
}

export const forgetDestination = (): void => saveDestination(null)

export const ownDestination = (): string | null => readDestination('sessionStorage')

/** That of whichever tab last went to sign in. */
export const latestDestination = (): string | null => readDestination('localStorage')
