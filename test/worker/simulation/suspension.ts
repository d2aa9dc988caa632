import { expect } from 'vitest'
import { SUSPENDED_NAME } from '../../../src/protocol/names.ts'
import { operator } from '../support/operator.ts'

const OPERATOR = { name: 'The operator', token: operator.token }
const pathOf = ({ id }) => `/v1/admin/players/${id}`

/** Never the mailbox's owner, whose every reply must be played. */
function suspendOrLift(world) {
  const { dice, players, mailbox } = world
  const earlier = players.find(({ wasSuspended }) => wasSuspended)
  const player = earlier ?? dice.pick(players.filter((each) => each !== mailbox.owner))
  const suspended = !earlier || dice.chance(0.5)
  player.wasSuspended = true
  return world.deliver(() => world.ask(OPERATOR, 'PATCH', pathOf(player), { suspended }))
}

export const SUSPENDING = [[2, suspendOrLift]]

/** Whatever became of the operator's requests, each match, and each inbox, agrees with the account. */
export async function checkSuspensions(world, matches) {
  for (const player of world.players.filter(({ wasSuspended }) => wasSuspended)) {
    const { suspended, name } = await world.must(OPERATOR, 'GET', pathOf(player))
    const isTheirs = (holder) => holder?.player === player.id
    for (const match of matches.filter(({ organiser, seats }) => [organiser, ...seats].some(isTheirs))) {
      const { id, status } = match
      expect(match.suspended.includes(player.id), `suspension: ${status} ${id} knows of it`).toBe(suspended)
      if (suspended) expect(status, `suspension: nobody waits for them to start ${id}`).not.toBe('waiting')
    }
    for (const reader of world.players) {
      const { items } = await world.must(reader, 'GET', '/v1/me/matches?limit=200')
      for (const holder of items.flatMap(({ organiser, seats }) => [organiser, ...seats]).filter(isTheirs))
        expect(holder.name, 'suspension: inboxes show the right name').toBe(suspended ? SUSPENDED_NAME : name)
    }
    world.count(suspended ? 'suspensions checked' : 'liftings checked')
  }
}

/** Gives whether there was any to lift. */
export async function liftSuspensions(world) {
  const players = world.players.filter(({ wasSuspended }) => wasSuspended)
  for (const player of players) await world.must(OPERATOR, 'PATCH', pathOf(player), { suspended: false })
  return players.length > 0
}
