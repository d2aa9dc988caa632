import { screenAt } from '../paths.ts'
import { inbox } from '../shell/inbox.ts'
import { path } from '../shell/router.ts'
import { session } from '../shell/session.ts'
import { checkSubscription, closeNotices } from './device.ts'

function setBadge(): void {
  const items = session.get().token ? inbox.get() : []
  // newer-browsers: a Mac before Safari 17 shows no badge.
  if (items) navigator.setAppBadge?.(items.filter(({ yourTurn }) => yourTurn).length).catch(() => {})
}

/** A notice has done its work once its match is in view. */
async function closeSeenNotice(): Promise<void> {
  const screen = screenAt(path.get())
  if (!document.hidden && screen?.name === 'match') await closeNotices(screen.id)
}

/** Keeps the service worker, the subscription, the app's badge and the notices on screen true. */
export function startPush(): void {
  inbox.follow(setBadge)
  session.follow(setBadge)
  if (!('serviceWorker' in navigator)) return
  // None of this is worth a complaint: it is all done again at the next visit.
  const quietly = (work: () => Promise<unknown>) => (): void => void work().catch(() => {})
  const [tidy, check] = [quietly(closeSeenNotice), quietly(checkSubscription)]
  quietly(() => navigator.serviceWorker.register('/service-worker.js'))()
  let { token } = session.get()
  session.follow((next) => {
    if (next.token !== token) check()
    token = next.token
  })
  check()
  path.follow(tidy)
  inbox.follow(tidy)
  document.addEventListener('visibilitychange', tidy)
}
