import { DAY, HOUR, MINUTE, SECOND } from '../../../src/protocol/durations.ts'
import { flapRelay } from './mails.ts'
import { flapPushService } from './pushes.ts'
import { dropSocket } from './sockets.ts'
import { runOutWaits } from './waits.ts'

const fuse =
  (fault, longest) =>
  ({ platform, dice }) =>
    platform.light(fault, dice.below(longest), dice.pick([1, 1, 2, 4]))

async function evict(world) {
  world.note('eviction')
  await world.platform.evict(world.dice.pick([...world.objects, 'kings-corners']))
}

/** The platform gives up on an alarm once it has been due for two minutes. */
async function giveUpAlarm(world) {
  world.wait(3 * MINUTE)
  const id = world.dice.pick(world.objects)
  await world.platform.inside(id, async (storage) => {
    const at = await storage.getAlarm()
    if (at === null || at > Date.now() - 2 * MINUTE) return
    await storage.deleteAlarm()
    world.abandoned.add(id)
    world.note('alarm given up')
  })
}

/** An alarm wakes a sleeping object while every read is refused, as past an allowance of the free plan. */
async function spendAllowance(world) {
  const id = world.dice.pick(world.objects)
  await world.platform.evict(id)
  world.platform.light('allowance spent', 0, 1000)
  await world.ring(id)
  await world.platform.quiet()
  world.platform.light('allowance spent', 0, 0)
}

async function flap(world) {
  const status = world.dice.pick([204, 204, 204, 500, 500, 503, 429, 302, 410])
  const webhook = world.dice.pick(world.webhooks)
  world.note(status === 204 ? 'receiver up' : 'receiver down')
  await webhook.receiver.answer(status, status === 429 ? { headers: { 'retry-after': '30' } } : {})
}

/** Alarms do not ring on the way, so they are late. A jump to just past a deadline lets a turn expire. */
function jump(world) {
  const toDeadlines = [...world.views.values()].map(({ turn }) => Date.parse(turn?.deadline) + SECOND - Date.now())
  const near = toDeadlines.filter((length) => length > 0 && length < 2 * DAY)
  world.note('clock jump')
  world.wait(world.dice.pick([-2 * SECOND, 50 * SECOND, 10 * MINUTE, HOUR, DAY, ...near, ...near]))
}

export const PLATFORM_MISHAPS = [
  [3, fuse('call lost', 4)],
  [3, fuse('call’s answer lost', 4)],
  [3, fuse('write refused', 8)],
  [3, fuse('allowance spent', 60)],
  [2, evict],
  [2, spendAllowance],
  [2, giveUpAlarm],
]

export const MISHAPS = [
  ...PLATFORM_MISHAPS,
  [2, flap],
  [2, flapPushService],
  [2, flapRelay],
  [3, jump],
  [2, dropSocket],
  [1, runOutWaits],
]

/** What the platform does by itself, though not always at once, nor only once. */
export async function background(world) {
  const { dice, platform } = world
  for (const id of platform.matches) if (dice.chance(0.4)) await platform.fireTimer(id)
  // Often an alarm rings the moment that it is due, with no time gone by.
  if (dice.chance(0.3)) for (const id of platform.matches) await world.ring(id)
  const times = dice.chance(0.2) ? 2 : 1
  if (await world.ring(dice.pick(world.objects), times)) world.note(times === 1 ? 'alarm' : 'alarm repeated')
}
