import { screenAt } from '../paths.ts'
import { isSignIn, noteDestination } from './destination.ts'
import { createStore } from './store.ts'

export const path = createStore(location.pathname)

export function navigate(to: string, how: 'push' | 'replace' = 'push'): void {
  if (isSignIn(to) && !isSignIn(location.pathname)) noteDestination()
  history[how === 'push' ? 'pushState' : 'replaceState'](null, '', to)
  path.set(location.pathname)
  scrollTo(0, 0)
}

addEventListener('popstate', () => path.set(location.pathname))
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null
  const isPlain = !event.metaKey && !event.ctrlKey && !event.shiftKey && !event.altKey
  if (!link || !isPlain || link.target || link.origin !== location.origin || !screenAt(link.pathname)) return
  event.preventDefault()
  navigate(link.href)
})
