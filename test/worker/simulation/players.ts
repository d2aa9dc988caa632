import { DAY, HOUR, isoTime } from '../../../src/protocol/durations.ts'
import { keenMove } from '../support/matches.ts'
import { newReceiver } from '../support/receiver.ts'
import { DELETING } from './deletion.ts'
import { REVOKING } from './devices.ts'
import { INVITING } from './invitations.ts'
import { replyByMail } from './mails.ts'
import { RATING } from './ratings.ts'
import { FOLLOWING } from './sockets.ts'
import { SUSPENDING } from './suspension.ts'
import { WAITING } from './waits.ts'

export const WANTED_EVENTS = ['match.*', 'turn.*', 'message.posted', 'rematch.offered']

const pathOf = ({ id }, rest = '') => `/v1/matches/${id}${rest}`

function someMatch(world, ...statuses) {
  return world.dice.pick([...world.views.values()].filter(({ status }) => statuses.includes(status)))
}

function someoneIn(world, match) {
  return world.player(world.dice.pick(match.seats.filter(({ kind }) => kind === 'player'))?.player)
}

/** An action of someone who sits in a match with one of these statuses. Without such a match, they play on. */
function seatedIn(statuses, act) {
  return (world) => {
    const match = someMatch(world, ...statuses)
    const player = match && someoneIn(world, match)
    return player ? act(world, player, match) : playOn(world)
  }
}

const post = (world, player, path, body, key) => world.deliver(() => world.ask(player, 'POST', path, body, key))

function postKeyed(world, player, match, rest, body) {
  const key = world.newKey()
  const request = { match: match.id, player, key, body, answers: [] }
  request.send = async () => {
    const wasAccepted = request.answers.some(({ ok }) => ok)
    const answer = await world.ask(player, 'POST', pathOf(match, rest), body, key)
    request.answers.push({ ...answer, wasAccepted })
    return answer
  }
  world.keyed.push(request)
  return world.deliver(request.send)
}

export async function addWebhook(world, owner, match = null) {
  const receiver = newReceiver()
  const format = world.dice.pick(['standard', 'standard', 'ntfy'])
  const body = { url: receiver.url, format, events: WANTED_EVENTS, match: match?.id ?? null }
  const made = await world.ask(owner, 'POST', '/v1/webhooks', body)
  if (!made.ok) return
  const after = match ? (await world.platform.stateOf(match.id)).lastEvent : 0
  world.webhooks.push({ id: made.body.id, owner, match: body.match, after, receiver })
}

export function create(world, chosen = {}) {
  const { pick, chance } = world.dice
  const isTowers = chance(0.4)
  // One bot's turn then follows another's with no request between.
  const twoBots = !isTowers && chance(0.25) && { seats: 3, bots: ['expert', pick(['standard', 'expert'])] }
  const settings = {
    game: isTowers ? 'royal-towers' : 'kings-corners',
    options: isTowers ? { maxTurns: 10 } : { handSize: pick([2, 3, 4]), maxDeals: pick([1, 2]) },
    seats: isTowers ? 2 : pick([2, 2, 3]),
    bots: chance(0.35) ? [pick(['random', 'standard', 'expert'])] : [],
    visibility: pick(['public', 'private']),
    clock: { turnSeconds: pick([null, 60, 3600, 86_400]), maxTimeouts: pick([1, 3]) },
    ...twoBots,
    ...chosen,
  }
  return post(world, pick(world.players), '/v1/matches', settings, world.newKey())
}

export function join(world) {
  const match = someMatch(world, 'waiting')
  if (!match) return playOn(world)
  const sits = ({ id }) => match.seats.some(({ kind, player }) => kind === 'player' && player === id)
  const player = world.dice.pick(world.players.filter((candidate) => !sits(candidate)))
  return post(world, player, pathOf(match, '/join'), { invite: match.invite?.code })
}

async function playOn(world) {
  let match = someMatch(world, 'active')
  if (!match) return someMatch(world, 'waiting') ? join(world) : create(world)
  const player = world.player(match.seats[match.turn.seat].player) ?? someoneIn(world, match)
  if (!match.you?.legalMoves.length) {
    if (match.seats[match.turn.seat].kind === 'bot') await world.ring(match.id)
    match = (await world.ask(player, 'GET', pathOf(match))).body
    if (!match.you?.legalMoves.length) return
  }
  const { moves, expectedVersion } = keenMove(match)
  // Without a version, only the key stands between a repeat and a second move.
  return postKeyed(world, player, match, '/moves', world.dice.chance(0.5) ? { moves } : { moves, expectedVersion })
}

function changeProfile(world) {
  const { pick } = world.dice
  const away = (length) => ({ awayUntil: isoTime(Date.now() + length) })
  const body = pick([away(HOUR), away(2 * DAY), { awayUntil: null }, { name: world.newKey() }])
  const player = pick(world.players)
  return world.deliver(() => world.ask(player, 'PATCH', '/v1/me', body))
}

function changeSeat(world, player, match) {
  const body = world.dice.pick([
    { autoForced: true },
    { autopilot: 'random' },
    { autopilot: 'expert' },
    { autopilot: null },
  ])
  return world.deliver(() => world.ask(player, 'PATCH', pathOf(match, '/seat'), body))
}

function muteOrUnmute(world, player, match) {
  player.hasSilenced = true
  const body = { muted: world.dice.chance(0.7) }
  return world.deliver(() => world.ask(player, 'PATCH', pathOf(match, '/seat'), body))
}

const chat = (world, player, match) => postKeyed(world, player, match, '/messages', { text: world.newKey() })
const press = (rest, body) => (world, player, match) => post(world, player, pathOf(match, rest), body)

/** What players do, by weight. */
export const ACTIONS = [
  [20, playOn],
  [8, replyByMail],
  [4, join],
  [1, create],
  [3, changeProfile],
  [2, (world) => world.dice.pick(world.keyed)?.send()],
  [2, seatedIn(['active', 'finished'], chat)],
  [1, seatedIn(['active'], changeSeat)],
  [1, seatedIn(['active', 'finished'], muteOrUnmute)],
  [1, seatedIn(['active'], addWebhook)],
  [1, seatedIn(['active'], press('/resign'))],
  [1, seatedIn(['waiting'], press('/leave'))],
  [1, seatedIn(['waiting'], press('/start', { fillWith: 'random' }))],
  [3, seatedIn(['finished'], press('/rematch', {}))],
  [2, seatedIn(['finished'], press('/rematch', { again: true }))],
  ...INVITING,
  ...RATING,
  ...SUSPENDING,
  ...DELETING,
]

/** What their devices do meanwhile. */
export const DEVICE_ACTIONS = [...FOLLOWING, ...WAITING, ...REVOKING]
