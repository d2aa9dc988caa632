import { once } from 'node:events'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { median } from '../statistics.ts'
import { type Contender, postcardMatch, signUp, startFloor, startPostcard } from './contenders.ts'
import { send } from './http.ts'
import { cpuMilliseconds, objectsAwake, runtimeOf } from './processes.ts'
import { figure, report } from './report.ts'

const LAUNCHES = 21

export async function webhookDelay(postcard: Contender): Promise<void> {
  const receiver = createServer((_, response) => response.writeHead(204).end())
  await once(receiver.listen(0, '127.0.0.1'), 'listening')
  const address = receiver.address()
  const url = `http://127.0.0.1:${typeof address === 'object' && address?.port}/`
  for (const kind of ['seat', 'player']) {
    const { id, tokens, next } = await postcardMatch(postcard)
    const owners = kind === 'seat' ? tokens.slice(1) : tokens
    const body = { url, match: kind === 'seat' ? id : null, events: ['turn.started'] }
    for (const token of owners) await send(`${postcard.url}/v1/webhooks`, { token, body })
    await pause(500)
    const delays: number[] = []
    while (delays.length < 20) {
      const arrival = once(receiver, 'request').then(() => performance.now())
      while (!(await next()).endsTurn);
      const answered = performance.now()
      delays.push((await arrival) - answered)
    }
    report(`From a move’s answer to a ${kind}’s webhook`, `${figure(median(delays))} ms`)
  }
  receiver.close().closeAllConnections()
}

/** All of the runtime's CPU, the objects' and SQLite's too, so it is an upper bound on the Worker's own. */
export async function cpuPerMove(postcard: Contender): Promise<void> {
  const [next, runtime, moves] = [await postcard.newMatch(), runtimeOf(postcard.pid), 1000]
  const before = cpuMilliseconds(runtime)
  for (let move = 0; move < moves; move++) await next()
  report('CPU for a move, Worker and objects together', `${figure((cpuMilliseconds(runtime) - before) / moves)} ms`)
}

/** The first answer wakes no object, as the floor's does not. `/v1/health` then wakes one, and opens its storage. */
export async function startUp(): Promise<void> {
  const cpuToAnswers = async (start: () => Promise<Contender>): Promise<number[]> => {
    const server = await start()
    const used: number[] = []
    for (const path of ['/icon.svg', '/v1/health']) {
      await send(server.url + path)
      used.push(cpuMilliseconds(runtimeOf(server.pid)))
    }
    await server.stop()
    return used
  }
  const rounds: number[][] = []
  while (rounds.length < LAUNCHES) {
    const [ours, floors] = [await cpuToAnswers(startPostcard), await cpuToAnswers(startFloor)]
    rounds.push(ours.map((cpu, index) => cpu - (floors[index] ?? Number.NaN)))
  }
  const [first, health] = [0, 1].map((index) => figure(median(rounds.map((round) => round[index] ?? Number.NaN))))
  report('CPU from launch to first answer, above the floor’s', `${first} ms, and ${health} to a first /v1/health`)
  const modules = [
    'worker.js',
    ...readdirSync('dist/worker')
      .filter((name) => !name.endsWith('.map'))
      .map((name) => `worker/${name}`),
  ]
  const script = Buffer.concat(modules.map((path) => readFileSync(`dist/${path}`)))
  report('The script, gzipped', `${figure(gzipSync(script).length / 1000)} KB`)
}

export async function waitingMatch(): Promise<void> {
  const postcard = await startPostcard()
  const runtime = runtimeOf(postcard.pid)
  const { url, tokens } = await postcardMatch(postcard)
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket`, ['postcard.v1', `bearer.${tokens[0]}`])
  const waits = [`${url}?wait=30`, `${postcard.url}/v1/me/matches?turn=mine&wait=30`].map((held) =>
    send(held, { token: tokens[1] }),
  )
  const written = (): number => Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${runtime}/io`, 'utf8'))?.[1])
  await pause(1000)
  const atFirst = objectsAwake(runtime)
  await pause(19_000)
  const before = written()
  socket.send('ping')
  await once(socket, 'message')
  await pause(5000)
  report(
    'A waiting match, with a socket and two waits',
    `${objectsAwake(runtime)} objects awake (${atFirst} at first), ${written() - before} bytes written, the heartbeat’s included`,
  )
  await Promise.all(waits)
  socket.close()
  await postcard.stop()
}

/** Measured asleep, since an object that is awake also has a write-ahead log. */
export async function diskPerPlayer(): Promise<void> {
  const postcard = await startPostcard()
  const playersBytes = async (): Promise<number> => {
    await pause(15_000)
    return readdirSync(postcard.data, { recursive: true, encoding: 'utf8' })
      .filter((path) => /PlayerObject.*[\da-f]{64}\.sqlite/.test(path))
      .reduce((sum, path) => sum + statSync(join(postcard.data, path)).size, 0)
  }
  const tokens = [await signUp(postcard), await signUp(postcard)]
  const atFirst = await playersBytes()
  await postcardMatch(postcard, tokens)
  const [fresh, seated] = [atFirst, await playersBytes()].map((bytes) => figure(bytes / tokens.length / 1024))
  report('Disk for a new player', `${fresh} KB, and ${seated} with a first match`)
  await postcard.stop()
}
