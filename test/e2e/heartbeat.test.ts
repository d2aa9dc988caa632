// These wait on the real clock, so they wait together.
import { setTimeout as sleep } from 'node:timers/promises'
import { test } from 'vitest'
import { runtimeOf } from '../../scripts/bench/processes.ts'
import { MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { call, signUp } from './support/api.ts'
import { startProxy } from './support/proxy.ts'
import { freePort, serve } from './support/server.ts'

const BEAT = 5 * SECOND
const PATIENTLY = { timeout: 60_000, interval: 200 }
const LONG = { timeout: 120_000 }

async function timedMatch(server, turnSeconds) {
  const token = await signUp(server, 'Ada')
  const clock = { turnSeconds, maxTimeouts: 1 }
  const body = { game: 'kings-corners', bots: ['standard'], practice: { firstSeat: 0 }, clock }
  const { id, turn } = (await call(server, 'POST', '/v1/matches', { token, body })).body
  const get = async (from, path = '') => (await call(from, 'GET', `/v1/matches/${id}${path}`, { token })).body
  return {
    deadline: Date.parse(turn.deadline),
    timeGiven: async (from) => Date.parse((await get(from)).turn.deadline) - Date.parse(turn.deadline),
    clockEvents: async (from) =>
      (await get(from, '/events')).items.filter(({ type }) => /rescheduled|expired/.test(type)),
  }
}

const typesOf = (events) => events.map(({ type }) => type)

test.concurrent('the time for which a server is stopped is given back, once', LONG, async (context) => {
  const { expect, onTestFinished } = context
  const first = await serve({ onTestFinished })
  const begunAt = Date.now()
  const [long, ending] = [await timedMatch(first, 3600), await timedMatch(first, 70)]
  const passed = await timedMatch(first, 8)
  await first.kill('SIGKILL')
  const stoppedAt = Date.now()
  await sleep(passed.deadline + 2 * SECOND - stoppedAt)
  const restartedAt = Date.now()
  const second = await serve({ data: first.data, onTestFinished })

  const given = await long.timeGiven(second)
  expect(given).toBeGreaterThanOrEqual(restartedAt - stoppedAt)
  expect(given).toBeLessThanOrEqual(Date.now() - begunAt)
  expect(ending.deadline + (await ending.timeGiven(second))).toBeGreaterThanOrEqual(restartedAt + MINUTE)
  await expect.poll(() => passed.clockEvents(second), PATIENTLY).not.toEqual([])
  expect(typesOf(await passed.clockEvents(second))[0]).toBe('turn.rescheduled')
  expect(await long.timeGiven(second)).toBe(given)
  expect(typesOf(await long.clockEvents(second))).toEqual(['turn.rescheduled'])
})

test.concurrent('a turn is not lost to a server that is frozen past its deadline', LONG, async (context) => {
  const { expect, onTestFinished } = context
  const server = await serve({ onTestFinished })
  const [long, short] = [await timedMatch(server, 3600), await timedMatch(server, 8)]
  const workerd = runtimeOf(server.child.pid)
  process.kill(workerd, 'SIGSTOP')
  await sleep(2 * BEAT)
  process.kill(workerd, 'SIGCONT')

  await expect.poll(() => short.clockEvents(server), PATIENTLY).not.toEqual([])
  expect(typesOf(await short.clockEvents(server))[0]).toBe('turn.rescheduled')
  expect(await long.timeGiven(server)).toBeGreaterThanOrEqual(2 * BEAT)
})

test.concurrent(
  'a short turn does not expire while the proxy is down, and does once it is back',
  LONG,
  async (context) => {
    const { expect, onTestFinished } = context
    const port = await freePort()
    let isDown = false
    const proxy = await startProxy({ port }, () => (isDown ? { status: 502 } : null), { onTestFinished })
    const server = await serve({ port, env: { POSTCARD_PUBLIC_URL: proxy.url }, onTestFinished })
    const long = await timedMatch(server, 3600)
    // A front door counts only once it has answered, and a second check shows that the first is over.
    const checks = () => proxy.requests.filter(({ method }) => method === 'HEAD').length
    await expect.poll(checks, PATIENTLY).toBeGreaterThan(1)

    isDown = true
    const downAt = Date.now()
    const short = await timedMatch(server, 2)
    await sleep(short.deadline + 3 * SECOND - Date.now())
    expect(await short.clockEvents(server)).toEqual([])
    expect(server.output.stdout).toContain('"event":"outage.began","cause":"front door"')

    isDown = false
    const backAt = Date.now()
    await expect.poll(async () => typesOf(await short.clockEvents(server)), PATIENTLY).toContain('turn.expired')
    const events = await short.clockEvents(server)
    expect(typesOf(events)).toEqual(['turn.rescheduled', 'turn.expired'])
    expect(Date.parse(events[1].at)).toBeGreaterThanOrEqual(backAt + 2 * SECOND)
    expect(await long.timeGiven(server)).toBeGreaterThanOrEqual(backAt - downAt)
  },
)
