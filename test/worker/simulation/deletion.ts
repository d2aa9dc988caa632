import { expect } from 'vitest'

const FORMER = 'Former player'
const EMPTIED = ['tokens', 'open_matches', 'past_matches', 'invitations', 'opponents', 'endpoints', 'deliveries']

export const isFormer = ({ kind, name }) => kind === 'player' && name === FORMER

async function sendDeletion(world, player) {
  player.isLeaving = true
  const answer = await world.ask(player, 'DELETE', '/v1/me')
  player.isGone ||= answer.status < 500
  return answer
}

/** Only the last to sign up ever leaves, since the others' phones and webhooks are checked to the end. */
function deleteAccount(world) {
  const { leaver } = world
  return world.deliver(() => sendDeletion(world, leaver))
}

export const DELETING = [[1, deleteAccount]]

/** Between steps, so that a deletion can race with its player's own requests. */
export function retireLeaver(world) {
  const { leaver } = world
  if (!leaver.isGone) return
  world.players = world.players.filter((player) => player !== leaver)
  world.webhooks = world.webhooks.filter(({ owner }) => owner !== leaver)
}

export async function repeatDeletion(world) {
  if (world.leaver.isLeaving && !world.leaver.isGone) await sendDeletion(world, world.leaver)
  retireLeaver(world)
}

export async function checkDeletion(world, matches) {
  const { leaver, platform } = world
  if (!leaver.isGone) return
  expect((await world.ask(leaver, 'GET', '/v1/me')).status, 'deletion: the token stops').toBe(401)
  for (const { id, status, seats, organiser } of matches) {
    const holders = [organiser, ...seats].map((holder) => holder?.player)
    expect(holders, `deletion: no match keeps the player, but ${status} ${id} does`).not.toContain(leaver.id)
    if (status === 'active')
      expect(
        seats.filter((seat) => isFormer(seat) && !seat.out),
        'deletion: nobody waits for them',
      ).toEqual([])
    const hooks = await platform.read(id, `SELECT id FROM endpoints WHERE json ->> '$.owner' = '${leaver.id}'`)
    expect(hooks, 'deletion: their seats’ webhooks go').toEqual([])
  }
  for (const table of EMPTIED)
    expect(await platform.read(leaver.id, `SELECT * FROM ${table}`), `deletion: ${table} is emptied`).toEqual([])
  for (const player of world.players) {
    const { items } = await world.must(player, 'GET', '/v1/me/opponents')
    const named = items.filter((item) => item.player === leaver.id && item.name !== FORMER)
    expect(named, 'deletion: no opponent keeps their name').toEqual([])
  }
  world.count('accounts deleted')
}
