import { setTimeout as pause } from 'node:timers/promises'
import { median } from '../statistics.ts'
import { signUp, startPostcard } from './contenders.ts'
import { send, timed } from './http.ts'
import { type Load, timeBeside } from './neighbours.ts'
import { figure, report } from './report.ts'

const ADDRESSES = 100

/** The addresses of PNGs that all differ, so that none comes from the cache: a six-seat match, move by move. */
async function picturesOfAMatch(api: string, token: string): Promise<string[]> {
  const options = { target: 500, maxDeals: 8 }
  const body = { game: 'kings-corners', seats: 6, bots: Array(5).fill('random'), options }
  const { id, invite } = JSON.parse(await send(`${api}/matches`, { token, body }))
  const url = `${api}/matches/${id}`
  await send(`${url}/seat`, { token, method: 'PATCH', body: { autopilot: 'random' } })
  while (JSON.parse(await send(`${url}?wait=60`, { token })).status === 'active');
  const { items }: { items: { seq: number }[] } = JSON.parse(await send(`${url}/positions?limit=100`, { token }))
  return items.map(({ seq }) => `${url}/picture.png?at=${seq}&invite=${invite.code}`)
}

async function download(url: string, headers: Record<string, string>): Promise<{ status: number; bytes: number }> {
  const answer = await fetch(url, { headers })
  return { status: answer.status, bytes: (await answer.arrayBuffer()).byteLength }
}

async function timePictures(): Promise<void> {
  const postcard = await startPostcard()
  const token = await signUp(postcard)
  const times: number[] = []
  let largest = 0
  for (const url of await picturesOfAMatch(`${postcard.url}/v1`, token)) {
    const time = await timed(async () => {
      const { status, bytes } = await download(`${url}&hand=true`, { authorization: `Bearer ${token}` })
      if (status !== 200) throw new Error(`${url} answered ${status}.`)
      largest = Math.max(largest, bytes)
    })
    times.push(time)
  }
  const [first = 0, ...rest] = times
  const sizes = `the largest, ${figure(largest / 1000)} KB`
  report('A PNG of six seats and a hand', `${figure(median(rest))} ms; the first, ${figure(first)}; ${sizes}`)
  await postcard.stop()
}

/** Both queues are kept full: by a player, and by callers with no token, each from an address of its own. */
const crowd: Load = async (api, token) => {
  const urls = await picturesOfAMatch(api, token)
  return async () => {
    const answers: Promise<unknown>[] = []
    for (const [index, url] of urls.slice(0, ADDRESSES).entries()) {
      answers.push(download(url, { 'x-forwarded-for': `198.51.100.${index + 1}` }))
      if (index % 10 === 0) answers.push(download(`${url}&hand=true`, { authorization: `Bearer ${token}` }))
      await pause(20)
    }
    await Promise.all(answers)
  }
}

export async function pictures(): Promise<void> {
  await timePictures()
  await timeBeside(`PNGs for a player and ${ADDRESSES} addresses`, crowd)
}
