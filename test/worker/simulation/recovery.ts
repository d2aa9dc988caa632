import { HOUR, SECOND } from '../../../src/protocol/durations.ts'
import { rowsOf } from '../support/objects.ts'
import { repeatDeletion } from './deletion.ts'
import { repeatRevocations } from './devices.ts'
import { noteService } from './giving-up.ts'

// Enough for a whole match that the server plays alone, where each expert’s turn is a round.
const MOST_ROUNDS = 400

/** Whether an object has stored work that needs no person. */
function owesWork({ sql }, id) {
  const has = (query) => rowsOf(sql, `SELECT 1 FROM ${query} LIMIT 1`).length > 0
  if (id.startsWith('t_')) return has('calls')
  return (
    has("endpoints WHERE json -> '$.waiting' <> '[]' AND json ->> '$.health.disabledReason' IS NULL") ||
    (id.startsWith('p_')
      ? has('errands') || has('profile_walk')
      : has(
          "state WHERE debts ->> '$.to' <> '{}' OR (rematch_plan IS NOT NULL AND json ->> '$.rematch' IS rematch_plan ->> '$.replaces')",
        ))
  )
}

/** Rings alarms, moving the clock on to those of objects that owe work, until none is left to ring. */
export async function ringUntilRest(world, objects = () => world.objects) {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    await world.platform.quiet()
    const look = (id) =>
      world.platform.inside(id, async (storage) => ({ id, at: await storage.getAlarm(), owes: owesWork(storage, id) }))
    const alarms = await Promise.all(objects().map(look))
    const needed = alarms.filter(({ at, owes }) => at !== null && (owes || at <= Date.now() + SECOND))
    if (needed.length === 0) return
    world.wait(Math.max(0, Math.max(...needed.map(({ at }) => at)) - Date.now()))
    for (const { id } of needed) await world.ring(id)
  }
  throw new Error(`stuck: alarms are still ringing after ${MOST_ROUNDS} rounds`)
}

/** A suspension refuses a repeat without saying what became of the first try. */
function isUnsettled(answers) {
  return answers.findLast(({ body }) => body?.code !== 'suspended')?.status >= 500
}

/** The faults stop, clients repeat what was never answered, and the alarms do the rest. */
export async function recover(world) {
  const { platform } = world
  await platform.quiet()
  platform.mend()
  await Promise.all(world.webhooks.map(({ receiver }) => receiver.answer(204)))
  await Promise.all(world.phones.map(({ service }) => service.answer(201)))
  await world.mailbox.refuse(null)
  for (const receiver of [world.mailbox, ...world.phones]) noteService(receiver, true)
  for (const { isTaken, send } of world.replies) if (!isTaken) await send()
  for (const { answers, send } of world.keyed) if (isUnsettled(answers)) await send()
  await repeatRevocations(world)
  await repeatDeletion(world)
  // As long as a failed task waits, and longer than the Worker remembers a token, so that a read reaches its player.
  world.wait(HOUR)
  for (const id of world.abandoned) {
    if (id.startsWith('p_')) await world.ask(world.player(id) ?? world.leaver, 'GET', '/v1/me')
    else await world.ask(null, 'GET', `/v1/matches/${id}`)
  }
  for (const id of platform.matches) await platform.fireTimer(id)
  await ringUntilRest(world)
}
