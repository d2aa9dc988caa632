import { newDevice } from '../../support/push-device.ts'
import { ok } from './api.ts'
import { newReceiver } from './receiver.ts'

export const SUBSCRIPTIONS = '/v1/me/push-subscriptions'

/** A device, and the push service on loopback that stands behind it. */
export function newPhone() {
  const service = newReceiver()
  const { subscription, decrypt } = newDevice(service.url)
  const pushes = async () =>
    (await service.requests())
      .filter(({ status }) => status < 300)
      .map(({ bytes, headers }) => ({ ...decrypt(bytes), headers }))
  return {
    service,
    subscription,
    pushes,
    bodies: async () => (await pushes()).map(({ notification }) => notification.body),
  }
}

export async function subscribed(client) {
  const phone = newPhone()
  const { id } = await ok(client.post(SUBSCRIPTIONS, phone.subscription))
  return { ...phone, id, path: `${SUBSCRIPTIONS}/${id}` }
}
