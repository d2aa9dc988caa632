import { expect } from 'vitest'
import { startPushService } from '../e2e/support/push-service.ts'
import { serve } from '../e2e/support/server.ts'
import { FIXED_DEAL } from './match-support.ts'
import { newPlayer, visit } from './support.ts'

export const TURN_ON = 'Tell me when it is my turn'

/** Subscribing needs the browser's maker, so the page is given a device of the test's own push service. */
function standIn() {
  const current = () => {
    const json = JSON.parse(localStorage.getItem('subscription'))
    return json && { ...json, toJSON: () => json, unsubscribe: async () => localStorage.removeItem('subscription') }
  }
  PushManager.prototype.getSubscription = async () => current()
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('subscription', JSON.stringify(await window.addDevice(applicationServerKey)))
    return current()
  }
  navigator.setAppBadge = async (count) => {
    window.badge = count
  }
}

/** Ada and Bo, on a server that can push. */
export async function setUp() {
  const service = await startPushService()
  const server = await serve({ flags: ['--no-rate-limits'], env: service.env })
  const [ada, bo] = [await newPlayer(server, 'Ada'), await newPlayer(server, 'Bo')]
  const { pushKey } = await ada.client.server()

  /** Ada starts. */
  async function newMatch(settings = {}) {
    const { id, invite } = await ada.client.matches.create({ ...FIXED_DEAL, ...settings })
    await bo.client.matches.join(id, { invite: invite.code })
    return id
  }

  async function open(path, options = {}) {
    const page = await visit(server, '/icon.svg', { token: ada.token, permissions: ['notifications'], ...options })
    await page.exposeFunction('addDevice', (key) => {
      expect(key).toBe(pushKey)
      return service.addDevice().subscription
    })
    await page.addInitScript(standIn)
    await page.goto(path)
    return page
  }

  const subscriptions = () => ada.client.notifications.subscriptions().all()
  return { server, ada, bo, devices: service.devices, addDevice: service.addDevice, newMatch, open, subscriptions }
}

export const endTurn = async ({ client }, id) => client.matches.play(await client.matches.get(id), ['end'])

/** Chromium can lose a notice if the notices are listed while it is being shown, so a test must not look until then. */
function watchForNotice() {
  const { showNotification } = ServiceWorkerRegistration.prototype
  self.noticeShown = new Promise((resolve) => {
    self.registration.showNotification = (...values) => {
      const shown = showNotification.apply(self.registration, values)
      resolve(shown)
      return shown
    }
  })
}

/** Waits for a device's next push, and hands it to the page's service worker as its push service would. */
export async function deliver(page, device) {
  await expect.poll(() => device.pushes.length).toBeGreaterThan(0)
  const session = await page.context().newCDPSession(page)
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => first && resolve(first)),
  )
  await session.send('ServiceWorker.enable')
  const { registrationId } = await registered
  const [origin, data] = [new URL(page.url()).origin, JSON.stringify(device.pushes.shift().json)]
  const worker = page.context().serviceWorkers()[0] ?? (await page.context().waitForEvent('serviceworker'))
  await worker.evaluate(watchForNotice)
  await session.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data })
  await worker.evaluate(() => self.noticeShown)
}

export const noticesOf = (page) =>
  page.evaluate(async () => {
    const notices = await (await navigator.serviceWorker.ready).getNotifications()
    return notices.map(({ title, body }) => `${title}: ${body}`).sort()
  })

/** No browser lets a test tap a notice, so the worker is sent the event that a tap makes. */
export function tapNotice(page, tag) {
  return page
    .context()
    .serviceWorkers()[0]
    .evaluate(async (tag) => {
      const [notification] = await self.registration.getNotifications({ tag })
      const event = new NotificationEvent('notificationclick', { notification })
      event.waitUntil = () => {}
      self.dispatchEvent(event)
    }, tag)
}
