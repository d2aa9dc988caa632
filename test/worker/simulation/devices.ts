import { expect } from 'vitest'
import { newReceiver } from '../support/receiver.ts'

/** A device is a player with a `play` token of its own, so it can stand wherever a player can. */
export async function addDevice(world, owner = world.dice.pick(world.players)) {
  const { ok, body } = await world.ask(owner, 'POST', '/v1/me/tokens', { name: 'Phone', scope: 'play' })
  if (ok)
    world.devices.push({ id: owner.id, name: `${owner.name}’s phone`, token: body.token, tokenId: body.id, owner })
}

/** Now and then it is one that has been revoked. */
export function someDevice(world) {
  const live = world.devices.filter((device) => !isCutOff(device))
  return world.dice.pick(live.length > 0 && world.dice.chance(0.9) ? live : world.devices)
}

export function someMatchOf(world, { id }) {
  const sits = ({ seats }) => seats.some(({ kind, player }) => kind === 'player' && player === id)
  const own = [...world.views.values()].filter(sits)
  return world.dice.pick(own.filter(({ status }) => status === 'active')) ?? world.dice.pick(own)
}

/** Whether anyone has asked to revoke its token, or to delete its account. Recovery sees both through. */
export const isCutOff = (device) => Boolean(device.isBeingRevoked || device.owner.isLeaving)

async function sendRevocation(world, device) {
  device.isBeingRevoked = true
  const answer = await world.ask(device.owner, 'DELETE', `/v1/me/tokens/${device.tokenId}`)
  device.isRevoked ||= answer.ok
  device.isInDoubt = !device.isRevoked && (answer.status >= 500 || answer.body?.code === 'suspended')
  return answer
}

function revoke(world) {
  const device = someDevice(world)
  return world.deliver(() => sendRevocation(world, device))
}

function addOwnWebhook(world) {
  const device = someDevice(world)
  const match = world.dice.chance(0.7) ? someMatchOf(world, device)?.id : null
  return world.ask(device, 'POST', '/v1/webhooks', { url: newReceiver().url, match })
}

export const REVOKING = [
  [1, addDevice],
  [1, addOwnWebhook],
  [2, revoke],
]

export async function repeatRevocations(world) {
  for (const device of world.devices) if (device.isInDoubt) await sendRevocation(world, device)
}

export async function checkRevocations(world) {
  const makers = (id) =>
    world.platform
      .read(id, "SELECT json ->> '$.madeWith' AS token FROM endpoints")
      .then((rows) => rows.map(({ token }) => token))
  const withWebhooks = (await Promise.all(world.objects.map(makers))).flat()
  for (const device of world.devices) {
    const { status } = await world.ask(device, 'GET', '/v1/me')
    expect(status, 'revocation: a token works until it is revoked, and no longer').toBe(isCutOff(device) ? 401 : 200)
    if (!isCutOff(device)) continue
    const open = world.followers.filter((follower) => follower.device === device && follower.socket)
    expect(
      open.map(({ path }) => path),
      'revocation: its sockets close',
    ).toEqual([])
    expect(withWebhooks, 'revocation: its webhooks go').not.toContain(device.tokenId)
    world.count('tokens cut off')
  }
}
