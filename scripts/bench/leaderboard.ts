import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { compare } from './growth.ts'
import { send } from './http.ts'
import { interleaved } from './race.ts'
import { startWrapped } from './wrapped.ts'

const PLAYERS = { 'kings-corners': 20_000, 'royal-towers': 200 }
const PAGE = 50

export async function largeLeaderboard(): Promise<void> {
  const root = mkdtempSync(join(tmpdir(), 'postcard-bench-'))
  const { url, stop } = await startWrapped(root, 'scripts/bench/crowded/worker.js', ['--no-rate-limits'])
  const { token } = JSON.parse(await send(`${url}/v1/players`, { body: { name: 'Reader' } }))
  const [firsts, lasts]: [(() => Promise<string>)[], (() => Promise<string>)[]] = [[], []]
  for (const [game, players] of Object.entries(PLAYERS)) {
    await send(`${url}/fill?game=${game}&players=${players}`)
    const page = (query: string): Promise<string> =>
      send(`${url}/v1/games/${game}/leaderboard?limit=${PAGE}${query}`, { token })
    let last = ''
    for (let seen = PAGE; seen < players; seen += PAGE) last = `&cursor=${JSON.parse(await page(last)).next}`
    if (JSON.parse(await page(last)).items.at(-1).rank !== players) throw new Error('The pages did not list everyone.')
    firsts.push(() => page(''))
    lasts.push(() => page(last))
  }
  await compare('First leaderboard page, 20,000 players against 200', () => interleaved(firsts, 50, 2))
  await compare('Last leaderboard page, 20,000 players against 200', () => interleaved(lasts, 50, 2))
  await stop()
  rmSync(root, { recursive: true })
}
