import { expect } from 'vitest'
import { newPhone, SUBSCRIPTIONS } from '../support/push.ts'
import { isGivenUpOn, noteService } from './giving-up.ts'

/** Half of the phones have quiet hours, which cover the time at which a seed starts. */
export async function addPhone(world, owner) {
  const phone = newPhone()
  await world.must(owner, 'POST', SUBSCRIPTIONS, phone.subscription)
  const quietHours = world.dice.pick([null, { from: '11:00', to: '12:30' }])
  await world.must(owner, 'PATCH', '/v1/me/notifications', { quietHours })
  world.phones.push({ ...phone, owner })
}

export async function flapPushService(world) {
  const status = world.dice.pick([201, 201, 500, 503, 429])
  world.note(status === 201 ? 'push service up' : 'push service down')
  const phone = world.dice.pick(world.phones)
  noteService(phone, status === 201)
  await phone.service.answer(status, status === 429 ? { headers: { 'retry-after': '30' } } : {})
}

const SHOWS = { move: /your turn[,.]/i, accept: /invited/, start: /start it/ }

const senderOf = ({ organiser, log }) => organiser?.player ?? log.find(({ player }) => player)?.player

/** A stranger's second invitation of a day is not pushed. */
function mayBeScreened(owner, id, matches) {
  const sender = senderOf(matches.find((match) => match.id === id))
  const concernsOwner = ({ seats, log }) => [...seats, ...log].some(({ player }) => player === owner.id)
  return matches.filter((match) => senderOf(match) === sender && concernsOwner(match)).length > 1
}

/** Whatever a match now needs of a player, the notice that their phone shows for it says so. */
export async function checkPushes(world, matches) {
  for (const { owner, pushes } of world.phones.filter((phone) => !isGivenUpOn(phone))) {
    const shown = (await pushes()).map(({ notification }) => notification)
    const { items } = await world.must(owner, 'GET', '/v1/me/matches?limit=200')
    for (const { id, needs, status } of items) {
      if (needs === 'accept' && mayBeScreened(owner, id, matches)) continue
      const bodies = shown.filter(({ tag }) => tag === id).map(({ body }) => body)
      if (needs === 'move') expect(bodies.at(-1) ?? '', 'pushes: the latest calls to the turn').toMatch(SHOWS.move)
      else if (needs) expect(bodies.join(), `pushes: one asks to ${needs}`).toMatch(SHOWS[needs])
      if (status === 'finished') expect(bodies.join(), 'pushes: one tells of the end').toMatch(/ won|the win|drawn/)
    }
    world.count('pushes read', shown.length)
  }
}
