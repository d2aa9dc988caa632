import type { Postcard } from '../../client/index.ts'
import { readSaved, save } from '../shell/saved.ts'
import { session } from '../shell/session.ts'
import { createStore } from '../shell/store.ts'
import { adoptTimeZone } from '../shell/time-zone.ts'

/** What stands between this browser and push, if anything. */
export type Obstacle = 'home-screen' | 'insecure' | 'unsupported' | 'blocked' | null

interface Saved {
  id: string
  endpoint: string
  /** The end of the token that made it, to tell when another has signed in. */
  madeWith: string
}

function readSubscription(): Saved | null {
  return JSON.parse(readSaved('push') ?? 'null')
}

/** The id of this device's subscription, or null. */
export const subscriptionId = createStore(readSubscription()?.id ?? null)

function remember(subscription: Saved | null): void {
  save('push', subscription && JSON.stringify(subscription))
  subscriptionId.set(subscription?.id ?? null)
}

const tokenEnd = (): string => session.get().token?.slice(-8) ?? ''

export function obstacle(): Obstacle {
  const { userAgent, maxTouchPoints } = navigator
  // An iPad says that it is a Mac.
  const isIos = /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1)
  const isInstalled =
    matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone)
  if (!isSecureContext) return 'insecure'
  if (isIos && !isInstalled) return 'home-screen'
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) return 'unsupported'
  return Notification.permission === 'denied' ? 'blocked' : null
}

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register('/service-worker.js')
  return (await navigator.serviceWorker.ready).pushManager
}

/** Always afresh: the browser's old subscription may have been ended, or be for a key that the server no longer has. */
async function subscribe(client: Postcard): Promise<void> {
  const [manager, { pushKey }, earlier] = [await pushManager(), await client.server(), readSubscription()]
  await (await manager.getSubscription())?.unsubscribe()
  const made = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey }).catch((error) => {
    if (error.name !== 'AbortError') throw error
    throw new Error(
      'This browser could not reach its push service. It may be turned off in the browser’s own settings.',
    )
  })
  // The old one goes first, to make room. If it stays, its push service ends it at the next push.
  if (earlier) await client.notifications.unsubscribe(earlier.id).catch(() => {})
  const { id } = await client.notifications.subscribe(made.toJSON())
  remember({ id, endpoint: made.endpoint, madeWith: tokenEnd() })
}

/** Call it straight from a tap, or the browser will not ask. */
export async function turnOnPush(client: Postcard): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error('The browser was not given permission to show notifications.')
  }
  await adoptTimeZone(client)
  await subscribe(client)
}

/** Takes the notices of one match, or all of them, off the device. */
export async function closeNotices(match?: string): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration()
  for (const notice of (await registration?.getNotifications?.({ tag: match })) ?? []) notice.close()
}

/** Ends the browser's side of the subscription. Its notices go too, since they may hold chat. */
export async function forgetSubscription(): Promise<void> {
  remember(null)
  await closeNotices()
  await (await (await pushManager()).getSubscription())?.unsubscribe()
}

/** A browser may replace or drop a subscription by itself, and one player's notices must not reach the next. */
export async function checkSubscription(): Promise<void> {
  const saved = readSubscription()
  if (!saved) return
  const { client } = session.get()
  if (saved.madeWith !== tokenEnd()) return forgetSubscription()
  if (Notification.permission !== 'granted') {
    await client.notifications.unsubscribe(saved.id).catch(() => {})
    return remember(null)
  }
  if ((await (await pushManager()).getSubscription())?.endpoint !== saved.endpoint) await subscribe(client)
}
