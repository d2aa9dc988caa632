import { expect } from 'vitest'
import { CLOSE_CODES } from '../../../src/runtime/sockets.ts'
import { pause } from '../support/api.ts'
import { isCutOff, someDevice, someMatchOf } from './devices.ts'

const LAST_CHANGE = 'SELECT change FROM open_matches UNION ALL SELECT change FROM past_matches ORDER BY 1 DESC'

const cursorOf = ({ frames }) => frames.at(-1)?.seq ?? frames.at(-1)?.change ?? 0

/** Carries on from the last frame, as the docs tell a client to. */
async function connect(world, follower) {
  if (follower.socket || follower.isConnecting) return
  follower.isConnecting = true
  const { socket } = await world.ask(follower.device, 'GET', follower.path + cursorOf(follower))
  Object.assign(follower, { socket, isConnecting: false })
  if (!socket) return
  socket.addEventListener('message', ({ data }) => {
    if (follower.socket === socket && data !== 'pong') follower.frames.push(JSON.parse(data))
  })
  socket.addEventListener('close', ({ code }) => {
    if (follower.socket !== socket) return
    follower.socket = null
    follower.closeCodes.push(code)
  })
  socket.accept()
}

function follow(world, device, match) {
  const path = match ? `/v1/matches/${match.id}/socket?after=` : '/v1/me/socket?since='
  const follower = { device, match: match?.id, path, frames: [], closeCodes: [] }
  world.followers.push(follower)
  return connect(world, follower)
}

export const followInbox = (world, device = someDevice(world)) => follow(world, device)
export const followMatch = (world, device = someDevice(world)) => follow(world, device, someMatchOf(world, device))

export function reconnectAll(world) {
  return Promise.all(world.followers.map((follower) => connect(world, follower)))
}

export const FOLLOWING = [
  [1, followInbox],
  [3, followMatch],
  [2, reconnectAll],
]

export function dropSocket(world) {
  const follower = world.dice.pick(world.followers.filter(({ socket }) => socket))
  if (!follower) return
  world.note('socket dropped')
  follower.socket.close(1000)
  follower.socket = null
}

/** Checked after every step, since a later frame would hide that one was late. */
export async function checkOpenSockets(world) {
  for (const follower of world.followers.filter(({ socket }) => socket)) {
    const match = follower.match && (await world.platform.stateOf(follower.match))
    const last = match?.lastEvent ?? (await world.platform.read(follower.device.id, LAST_CHANGE))[0]?.change ?? 0
    // A backlog of more than a page goes on by a real timer.
    for (let waits = 0; follower.frames.length >= 200 && cursorOf(follower) < last && waits < 500; waits++)
      await pause(10)
    expect(cursorOf(follower), `sockets: an open one has had all that is stored, at ${follower.path}`).toBe(last)
  }
}

function checkEvents({ device, frames }, { log }) {
  const brief = ({ seq, type }) => `${seq} ${type}`
  expect(frames.map(brief), 'sockets: events come once each, in order').toEqual(log.slice(0, frames.length).map(brief))
  const own = log.findLast(({ type, player }) => type === 'seat.joined' && player === device.id)?.seat
  const shown = frames.filter(({ type, seat, data }) => type === 'cards.drawn' && seat !== own && data.cards)
  expect(
    shown.filter(({ seq }) => !log[seq - 1].faceUp),
    'sockets: no frame has another seat’s hidden cards',
  ).toEqual([])
}

async function checkInbox(world, { device, frames }) {
  const changes = frames.map(({ change }) => change)
  expect(changes, 'sockets: changes come once each, in order').toEqual([...new Set(changes)].sort((a, b) => a - b))
  if (isCutOff(device)) return
  const latest = [...new Map(frames.map((frame) => [frame.id, frame])).values()].filter(({ removed }) => !removed)
  const { items } = await world.must(device, 'GET', '/v1/me/matches?limit=200')
  const byChange = (a, b) => a.change - b.change
  expect(latest.sort(byChange), 'sockets: the frames add up to the inbox').toEqual(items.sort(byChange))
}

export async function checkSockets(world, matches) {
  for (const follower of world.followers) {
    const { device, match, frames, closeCodes } = follower
    if (!isCutOff(device)) expect(closeCodes, 'sockets: a good token is not refused').not.toContain(CLOSE_CODES.revoked)
    if (match)
      checkEvents(
        follower,
        matches.find(({ id }) => id === match),
      )
    else await checkInbox(world, follower)
    world.count('frames checked', frames.length)
  }
}
