import { expect } from 'vitest'
import { summaryOf } from '../../../src/match/view.ts'
import { GAMES } from '../../games/catalogues.ts'
import { rowsOf } from '../support/objects.ts'
import { newReceiver } from '../support/receiver.ts'

const send = (world, player, method, path, body, key) => world.deliver(() => world.ask(player, method, path, body, key))
const someWaiting = (world) => world.dice.pick([...world.views.values()].filter(({ status }) => status === 'waiting'))
const hostOf = (world, { organiser, seats, host }) => world.player((organiser ?? seats[host]).player)

/** The first player hears of their invitations, and of the matches that they organise. */
export async function addInvitationWebhooks(world) {
  const add = (body) => world.must(world.players[0], 'POST', '/v1/webhooks', { url: newReceiver().url, ...body })
  world.invitedHook = await add({ events: ['match.invited'] })
  world.organiserHook = await add({ organised: true, events: ['match.*', 'seat.*'] })
}

export function invite(world) {
  const { pick, chance } = world.dice
  const organise = chance(0.4)
  const creator = organise ? world.players[0] : pick(world.players)
  const others = world.players.filter((player) => player !== creator).map(({ id }) => id)
  const players = organise || chance(0.3) ? others : [pick(others)]
  const settings = { game: 'kings-corners', options: { handSize: 2, maxDeals: 1 }, players, organise }
  return send(world, creator, 'POST', '/v1/matches', settings, world.newKey())
}

function answer(world) {
  const match = someWaiting(world)
  const player = world.player(match?.seats.find(({ kind }) => kind === 'reserved')?.player)
  if (!player) return invite(world)
  return send(world, player, 'POST', `/v1/matches/${match.id}/${world.dice.chance(0.75) ? 'join' : 'leave'}`)
}

function useHostsPowers(world) {
  const match = someWaiting(world)
  const [method, rest] = world.dice.pick([
    ['POST', 'cancel'],
    ['DELETE', 'seats/1'],
  ])
  return match && send(world, hostOf(world, match), method, `/v1/matches/${match.id}/${rest}`)
}

function blockOrUnblock(world) {
  const { pick } = world.dice
  const player = pick(world.players)
  player.hasSilenced = true
  return send(world, player, pick(['PUT', 'DELETE']), `/v1/me/blocks/${pick(world.players).id}`)
}

export const INVITING = [
  [2, invite],
  [4, answer],
  [1, useHostsPowers],
  [1, blockOrUnblock],
]

function recordAgainst(player, other, matches) {
  const record = { played: 0, won: 0, lost: 0, drawn: 0 }
  for (const { seats, result, practice } of matches) {
    const [own, theirs] = [player, other].map(({ id }) => result?.ranks[seats.findIndex((seat) => seat.player === id)])
    if (!own || !theirs || player === other || practice) continue
    record.played += 1
    record[own === theirs ? 'drawn' : own < theirs ? 'won' : 'lost'] += 1
  }
  return record
}

const isInvited = (player, { status, seats }) =>
  status === 'waiting' && seats.some((seat) => seat.kind === 'reserved' && seat.player === player.id)
const idsOf = (matches) => matches.map(({ id }) => id).sort()

export async function checkInvitations(world, matches) {
  for (const player of world.players) {
    const { items } = await world.must(player, 'GET', '/v1/me/opponents')
    for (const other of world.players) {
      const shown = items.find((item) => item.player === other.id) ?? { played: 0, won: 0, lost: 0, drawn: 0 }
      expect(shown, 'opponents: each match counts once').toMatchObject(recordAgainst(player, other, matches))
    }
    const counted = await world.platform.inside(player.id, ({ sql }) =>
      rowsOf(sql, 'SELECT match_id AS id FROM invitations WHERE at IS NULL'),
    )
    const unanswered = matches.filter((match) => isInvited(player, match))
    expect(idsOf(counted), 'invitations: just the unanswered count toward the limit').toEqual(idsOf(unanswered))
    world.count('unanswered invitations checked', unanswered.length)
  }

  const [first] = world.players
  const sent = async ({ id }) => (await world.must(first, 'GET', `/v1/webhooks/${id}/deliveries?limit=200`)).items
  const told = (await sent(world.invitedHook)).map(({ match }) => match)
  expect(new Set(told).size, 'invitations: none is told twice').toBe(told.length)
  expect(told, 'invitations: each is told').toEqual(
    expect.arrayContaining(idsOf(matches.filter((match) => isInvited(first, match)))),
  )

  const own = matches.filter(({ organiser }) => organiser?.player === first.id)
  const brief = ({ id, status, seats, result, organiser }) => JSON.stringify({ id, status, seats, result, organiser })
  const { items } = await world.must(first, 'GET', '/v1/me/organised')
  expect(items.map(brief).sort(), 'organised: it agrees with the matches').toEqual(
    own
      .map((match) => summaryOf(GAMES.of(match), match))
      .map(brief)
      .sort(),
  )
  const due = own.flatMap(({ id, log }) =>
    log.filter(({ type }) => /^(match|seat)\./.test(type)).map(({ seq }) => `${id} ${seq}`),
  )
  const queued = (await sent(world.organiserHook)).map(({ match, seq }) => `${match} ${seq}`)
  expect(queued.sort(), 'organised: each event is told once').toEqual(due.sort())
  world.count('organised matches checked', own.length)
}
