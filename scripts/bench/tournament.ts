import { setTimeout as pause } from 'node:timers/promises'
import { LIMITS } from '../../src/protocol/limits.ts'
import { median } from '../statistics.ts'
import { postcardMatch, signUp, startPostcard } from './contenders.ts'
import { inParallel, send, timed } from './http.ts'
import { figure, report } from './report.ts'

const IDLE_MOVES = 60

/** How long a full Swiss takes to start, and a stranger's moves meanwhile. */
export async function pairing(): Promise<void> {
  const postcard = await startPostcard()
  const token = await signUp(postcard)
  const body = { game: 'kings-corners', title: 'Bench', format: 'swiss', visibility: 'public' }
  const { id } = JSON.parse(await send(`${postcard.url}/v1/tournaments`, { token, body }))
  const url = `${postcard.url}/v1/tournaments/${id}`
  await inParallel(LIMITS.swissPlayers, 4, async () => send(`${url}/join`, { token: await signUp(postcard), body: {} }))

  const { next } = await postcardMatch(postcard)
  const timeMoves = async (goesOn: (made: number) => boolean): Promise<number[]> => {
    const times: number[] = []
    while (goesOn(times.length)) {
      await pause(30)
      times.push(await timed(next))
    }
    return times
  }
  await timeMoves((made) => made < IDLE_MOVES)
  const before = await timeMoves((made) => made < IDLE_MOVES)

  let isStarting = true
  const moves = timeMoves(() => isStarting)
  const paired = await timed(() => send(`${url}/start`, { token, body: {} }))
  const made = await timed(async () => {
    while ((await send(`${url}/pairings?limit=200`)).includes('"waiting"')) await pause(100)
  })
  // The matches and the tournament are still telling the players.
  await pause(1000)
  isStarting = false
  const loaded = await moves

  report('pairing 256 players', `${figure(paired)} ms; all 128 matches are dealt after ${figure(paired + made)}`)
  const [idle, middle] = [median(before), median(loaded)]
  const worst = `${figure(Math.max(...loaded))} against ${figure(Math.max(...before))}`
  report(
    'a stranger’s moves meanwhile',
    `${figure(middle / idle)} ×: ${figure(middle)} ms against ${figure(idle)}; the worst, ${worst}`,
  )
  await postcard.stop()
}
