import { once } from 'node:events'
import { setTimeout as pause } from 'node:timers/promises'
import { median } from '../statistics.ts'
import { postcardMatch, signUp, startPostcard } from './contenders.ts'
import { inParallel, send, timed } from './http.ts'
import { OPERATOR_SECRET } from './processes.ts'
import { figure, report } from './report.ts'

/** Sets a load up, and gives the function that sets it off. */
export type Load = (api: string, token: string) => Promise<() => Promise<unknown>>

const MOVES = 60
const LONG = { target: 500, maxDeals: 200 }

async function createMatches(api: string, token: string, count: number, body: object): Promise<string[]> {
  const urls: string[] = []
  await inParallel(count, 4, async () => {
    const created = await send(`${api}/matches`, { token, body: { game: 'kings-corners', ...body } })
    urls.push(`${api}/matches/${JSON.parse(created).id}`)
  })
  return urls
}

const renames: Load = async (api, token) => {
  await createMatches(api, token, 200, { bots: ['standard'], practice: { firstSeat: 0 } })
  return () => inParallel(90, 90, (count) => send(`${api}/me`, { token, method: 'PATCH', body: { name: `N${count}` } }))
}

const experts: Load = async (api, token) => {
  const options = { ...LONG, handSize: 13 }
  const body = { seats: 3, bots: ['expert', 'expert'], options, practice: { firstSeat: 0 } }
  const urls = await createMatches(api, token, 100, body)
  return () =>
    Promise.all(urls.map((url) => send(`${url}/seat`, { token, method: 'PATCH', body: { autopilot: 'expert' } })))
}

const backlogs: Load = async (api, token) => {
  const options = { ...LONG, scoring: 'chips', handSize: 8 }
  const [url] = await createMatches(api, token, 1, { seats: 6, bots: Array(5).fill('random'), options })
  await send(`${url}/seat`, { token, method: 'PATCH', body: { autopilot: 'random' } })
  while (JSON.parse(await send(`${url}?wait=60`, { token })).status === 'active');
  return () =>
    inParallel(60, 1, async () => {
      const socket = new WebSocket(`${url}/socket?after=0`.replace('http', 'ws'), ['postcard.v1', `bearer.${token}`])
      // Most are refused, by the limit on reads.
      await Promise.race([once(socket, 'open'), once(socket, 'close')]).catch(() => {})
    })
}

const LOADS = {
  '90 renames at once, with 200 matches': renames,
  '100 matches of experts on autopilot': experts,
  '60 sockets at after=0 on a 200-deal match': backlogs,
}

/** The operator trusts the player first, since one who is not may have only 200 matches. */
const suspending: Load = async (api, token) => {
  const member = `${api}/admin/players/${JSON.parse(await send(`${api}/me`, { token })).id}`
  const change = (body: object): Promise<string> => send(member, { token: OPERATOR_SECRET, method: 'PATCH', body })
  await change({ trusted: true })
  await createMatches(api, token, 500, { bots: ['standard'], practice: { firstSeat: 0 } })
  return () => change({ suspended: true })
}

/** A stranger's moves, before and during a load. */
export async function timeBeside(name: string, prepare: Load, flags: string[] = []): Promise<void> {
  const postcard = await startPostcard(flags)
  const { next } = await postcardMatch(postcard)
  const timeMoves = async (): Promise<number[]> => {
    const times: number[] = []
    while (times.length < MOVES) {
      await pause(30)
      times.push(await timed(next))
    }
    return times
  }
  const start = await prepare(`${postcard.url}/v1`, await signUp(postcard))
  // Lets the matches' last alarms ring.
  await pause(6000)
  await timeMoves()
  const idle = median(await timeMoves())
  const [loaded] = await Promise.all([timeMoves(), start()])
  const [middle, worst] = [median(loaded), Math.max(...loaded)]
  report(name, `${figure(middle / idle)} ×: ${figure(middle)} ms against ${figure(idle)}; the worst, ${figure(worst)}`)
  await postcard.stop()
}

/** Each load that one account can set off at the default limits. */
export async function neighbours(): Promise<void> {
  for (const [name, prepare] of Object.entries(LOADS)) await timeBeside(name, prepare)
}

export function suspension(): Promise<void> {
  return timeBeside('Suspending someone with 500 matches', suspending, ['--no-rate-limits'])
}
