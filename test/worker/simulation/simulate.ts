import { expect, vi } from 'vitest'
import { SECOND } from '../../../src/protocol/durations.ts'
import { START } from '../support/objects.ts'
import { wipe } from '../support/wipe.ts'
import { checkLists, checkMoves, checkNotStuck, checkRecords, checkWebhooks, readMatches } from './checks.ts'
import { checkDeletion, retireLeaver } from './deletion.ts'
import { addDevice, checkRevocations } from './devices.ts'
import { addInvitationWebhooks, checkInvitations, invite } from './invitations.ts'
import { addMailbox, checkMail, replyByMail } from './mails.ts'
import { background, MISHAPS } from './mishaps.ts'
import { ACTIONS, addWebhook, create, DEVICE_ACTIONS, join } from './players.ts'
import { addPhone, checkPushes } from './pushes.ts'
import { checkRatings, findTwice } from './ratings.ts'
import { recover } from './recovery.ts'
import { checkOpenSockets, checkSockets, followInbox, followMatch, reconnectAll } from './sockets.ts'
import { checkSuspensions, liftSuspensions } from './suspension.ts'
import { checkWaits, runOutWaits, startWait } from './waits.ts'
import { World } from './world.ts'

const STEPS = 28

async function populate(world) {
  for (const name of ['Ada', 'Bo', 'Cy', 'Di']) {
    const { player, token } = await world.must(null, 'POST', '/v1/players', { name })
    world.players.push({ id: player.id, name, token })
  }
  world.leaver = world.players.at(-1)
  await addWebhook(world, world.players[0])
  await addPhone(world, world.players[1])
  await addMailbox(world, world.players[2])
  await addInvitationWebhooks(world)
  await create(world, { visibility: 'public', bots: [] })
  for (const id of world.platform.matches) await world.platform.fireTimer(id)
  for (const act of [create, join, invite, findTwice]) await act(world)
  for (const player of world.players) await addDevice(world, player)
  for (const device of world.devices) await followInbox(world, device)
  for (const act of [followMatch, followMatch, startWait]) await act(world)
  await world.platform.settle()
}

async function checkListeners(world) {
  await world.platform.settle()
  await checkOpenSockets(world)
  await checkWaits(world)
}

async function step(world) {
  const { dice, platform } = world
  if (dice.chance(0.6)) await dice.weighted(MISHAPS)(world)
  const act = () => dice.weighted(ACTIONS)(world)
  const useDevice = () => dice.chance(0.5) && dice.weighted(DEVICE_ACTIONS)(world)
  if (dice.chance(0.25)) {
    world.note('race')
    await Promise.all([act(), act(), useDevice(), background(world)])
  } else {
    await useDevice()
    await platform.settle()
    await act()
    await platform.quiet()
    await background(world)
  }
  await checkListeners(world)
  retireLeaver(world)
  world.wait(dice.below(4 * SECOND))
}

async function check(world) {
  await checkListeners(world)
  await runOutWaits(world)
  await reconnectAll(world)
  await checkListeners(world)
  const matches = await readMatches(world)
  for (const player of world.players) player.profile = await world.must(player, 'GET', '/v1/me')
  for (const rule of [
    checkDeletion,
    checkRevocations,
    checkSuspensions,
    checkMoves,
    checkNotStuck,
    checkLists,
    checkRatings,
    checkWebhooks,
    checkPushes,
    checkMail,
    checkInvitations,
    checkSockets,
    checkRecords,
  ])
    await rule(world, matches)
  expect(world.platform.surprises, 'log: it has no fault but those injected').toEqual([])
  world.count('matches', matches.length)
}

/**
 * Runs one seed on empty storage, and adds what happened to `tally`. Gives the story. The seed fixes the choices,
 * the deals and the faults, and in Node the winner of each race too.
 */
export async function simulate(seed, tally = {}) {
  const world = new World(seed, tally)
  vi.setSystemTime(START)
  await world.platform.install(seed)
  try {
    await populate(world)
    for (let done = 0; done < STEPS; done++) await step(world)
    // No later move can hide what becomes of this one.
    await replyByMail(world)
    await recover(world)
    await checkSuspensions(world, await readMatches(world))
    if (await liftSuspensions(world)) await recover(world)
    await check(world)
    return world.story
  } catch (error) {
    const again = `FIRST_SEED=${seed} SEEDS=1 npm run test:faults`
    error.message = `Seed ${seed}: ${error.message}\nTo repeat it: ${again}\n${world.story.join('; ')}`
    throw error
  } finally {
    await runOutWaits(world)
    await world.platform.quiet()
    world.platform.uninstall()
    vi.useRealTimers()
    await wipe()
  }
}
