// It shows pushes, and that is all. With no fetch handler and no cache, it can never serve a stale version.

declare const self: ServiceWorkerGlobalScope

/** The declarative form of a push, which Safari shows without this worker. */
interface Push {
  notification: { title: string; body: string; navigate: string; tag: string }
  app_badge?: number
}

async function windows(): Promise<readonly WindowClient[]> {
  return self.clients.matchAll({ type: 'window' })
}

const isAt = (client: WindowClient, path: string): boolean => new URL(client.url).pathname === path

/** Every push must show something, or the browser ends the subscription. One for a match in view makes no sound. */
async function show({ notification: { title, body, navigate, tag }, app_badge }: Push): Promise<void> {
  // Only the path is kept, since the player may be signed in under another of the server's names.
  const path = new URL(navigate).pathname
  const silent = tag !== 'test' && (await windows()).some((client) => client.focused && isAt(client, path))
  const options = { body, tag, data: path, icon: '/icon-192.png', badge: '/icon-status.png', silent, renotify: !silent }
  await self.registration.showNotification(title, options)
  if (app_badge !== undefined) await self.navigator.setAppBadge?.(app_badge).catch(() => {})
}

async function open(path: string): Promise<void> {
  const all = await windows()
  const client = all.find((candidate) => isAt(candidate, path)) ?? all[0]
  if (!client) return void (await self.clients.openWindow(path))
  await Promise.allSettled([client.focus(), isAt(client, path) || client.navigate(path)])
}

self.addEventListener('install', () => void self.skipWaiting())
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()))
self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()))
})
self.addEventListener('notificationclick', (event) => {
  // newer-browsers: a browser that sends this event gives its notification.
  const { notification } = event
  notification.close()
  event.waitUntil(open(notification.data))
})
