import { setTimeout as pause } from 'node:timers/promises'
import { median } from '../statistics.ts'
import { type Contender, type NextMove, postcardMatch, signUp, startPostcard } from './contenders.ts'
import { inParallel, send, timed } from './http.ts'
import { objectsAwake, peakMegabytes, runtimeOf } from './processes.ts'
import { interleaved, ROUNDS } from './race.ts'
import { figure, ratio, report } from './report.ts'

export async function compare(measure: string, round: () => Promise<number[]>): Promise<void> {
  const rounds: number[][] = []
  while (rounds.length < ROUNDS) rounds.push(await round())
  const [large, small] = [rounds.map(([time = 0]) => time), rounds.map(([, time = 0]) => time)]
  report(measure, `${ratio(large, small)}: ${figure(median(large))} ms against ${figure(median(small))}`)
}

async function playedTo(postcard: Contender, moves: number): Promise<NextMove> {
  const next = await postcard.newMatch()
  for (let move = 0; move < moves; move++) await next()
  return next
}

export async function longMatch(postcard: Contender): Promise<void> {
  const long = await playedTo(postcard, 2000)
  await compare('Move 2,000 against move 50', async () => interleaved([long, await playedTo(postcard, 25)], 50, 10))
}

export async function latePositions(postcard: Contender): Promise<void> {
  const { url, tokens, next } = await postcardMatch(postcard)
  for (let move = 0; move < 2000; move++) await next()
  const token = tokens[0]
  const { lastEvent } = JSON.parse(await send(url, { token }))
  // Each page starts one event on from the last, so that every distance from a checkpoint is timed.
  const pagesFrom = (first: number): (() => Promise<string>) => {
    let count = 0
    return () => send(`${url}/positions?after=${first + (count++ % 50)}`, { token })
  }
  const pages = [pagesFrom(lastEvent - 200), pagesFrom(0)]
  await compare('A page of positions, near move 2,000 against the first', () => interleaved(pages, 50, 2))
}

/** One match in ten is left unfinished, up to 400. */
async function playerWith(postcard: Contender, count: number): Promise<string> {
  const token = await signUp(postcard)
  const body = { game: 'kings-corners', bots: ['random'], practice: { firstSeat: 0 } }
  await inParallel(count, 8, async (index) => {
    const { id } = JSON.parse(await send(`${postcard.url}/v1/matches`, { token, body }))
    if (index < count - Math.min(400, count / 10))
      await send(`${postcard.url}/v1/matches/${id}/resign`, { token, body: {} })
  })
  return token
}

export async function largeInbox(postcard: Contender): Promise<void> {
  const tokens = [await playerWith(postcard, 5000), await playerWith(postcard, 50)]
  // Lets the matches' last alarms ring.
  await pause(8000)
  const pages = tokens.map((token) => () => send(`${postcard.url}/v1/me/matches`, { token }))
  await compare('First inbox page, 5,000 matches against 50', () => interleaved(pages, 50, 2))
}

/** On a server of its own, so that the peak is this work's alone. Any error throws. */
export async function manyMatches(): Promise<void> {
  const [count, players] = [10_000, 200]
  const postcard = await startPostcard()
  const tokens: string[] = []
  while (tokens.length < players) tokens.push(await signUp(postcard))
  const runtime = runtimeOf(postcard.pid)
  let mostAwake = 0
  const counting = setInterval(() => {
    mostAwake = Math.max(mostAwake, objectsAwake(runtime))
  }, 3000)
  const matches: NextMove[] = []
  await inParallel(count, 32, async (index) => {
    const pair = (2 * index) % players
    matches[index] = (await postcardMatch(postcard, tokens.slice(pair, pair + 2))).next
  })
  const elapsed = await timed(() =>
    inParallel(count, 32, async (index) => {
      while ((await matches[index]?.())?.endsTurn === false);
    }),
  )
  clearInterval(counting)
  const memory = peakMegabytes(runtime) + peakMegabytes(postcard.pid)
  report(
    '10,000 matches, a turn in each, 32 at a time',
    `no error in ${figure(elapsed / 1000)} s; ${figure(memory)} MB resident at the peak, with ${mostAwake} objects awake`,
  )
  await postcard.stop()
}
