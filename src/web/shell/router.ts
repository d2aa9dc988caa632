import { screenAt } from '../paths.ts'
import { readSaved, save } from './saved.ts'
import { createStore } from './store.ts'

// Long enough to fetch a code from another device, or a link from a mailbox.
const DESTINATION_KEPT_FOR = 30 * 60_000

export const path = createStore(location.pathname)

const isSignIn = (pathname: string): boolean => screenAt(pathname)?.name === 'signIn'

export function navigate(to: string, how: 'push' | 'replace' = 'push'): void {
  if (isSignIn(new URL(to, location.href).pathname) && !isSignIn(location.pathname)) {
    // It is saved, since a sign-in link opens in a tab of its own.
    save('destination', location.pathname + location.search + location.hash)
    save('destination-until', String(Date.now() + DESTINATION_KEPT_FOR))
  }
  history[how === 'push' ? 'pushState' : 'replaceState'](null, '', to)
  path.set(location.pathname)
  scrollTo(0, 0)
}

/** Leaves the sign-in screen for wherever the player was when they went to it. */
export function returnFromSignIn(): void {
  const destination = Date.now() < Number(readSaved('destination-until')) ? readSaved('destination') : null
  save('destination', null)
  save('destination-until', null)
  navigate(destination ?? '/', 'replace')
}

addEventListener('popstate', () => path.set(location.pathname))
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null
  const isPlain = !event.metaKey && !event.ctrlKey && !event.shiftKey && !event.altKey
  if (!link || !isPlain || link.target || link.origin !== location.origin || !screenAt(link.pathname)) return
  event.preventDefault()
  navigate(link.href)
})
