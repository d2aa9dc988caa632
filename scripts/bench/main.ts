import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { Argument, Command } from 'commander'
import { clubsDay } from './club.ts'
import { raceCold } from './cold.ts'
import { type Contender, startBoardgameIo, startFloor, startPostcard } from './contenders.ts'
import { cpuPerMove, diskPerPlayer, startUp, waitingMatch, webhookDelay } from './footprint.ts'
import { largeInbox, latePositions, longMatch, manyMatches } from './growth.ts'
import { largeLeaderboard } from './leaderboard.ts'
import { memberPages } from './members.ts'
import { neighbours, suspension } from './neighbours.ts'
import { pictures } from './pictures.ts'
import { raceLatency, raceThroughput, warmUp } from './race.ts'
import { cpuPerRecord } from './record.ts'
import { chartOf } from './report.ts'
import { pairing } from './tournament.ts'

const RIVAL = 'scripts/bench/boardgame-io'

async function race(chart: string | undefined): Promise<void> {
  if (!existsSync(`${RIVAL}/node_modules`)) execFileSync('npm', ['ci'], { cwd: RIVAL, stdio: 'inherit' })
  const contenders = [
    await startPostcard(),
    await startFloor(),
    await startBoardgameIo('FlatFile'),
    await startBoardgameIo('memory'),
  ]
  for (const contender of contenders) await warmUp(contender)
  const panels = [await raceLatency(contenders), await raceThroughput(contenders)]
  if (chart) writeFileSync(chart, chartOf(panels))
  for (const { stop } of contenders) await stop()
}

async function onPostcard(...measures: ((postcard: Contender) => Promise<void>)[]): Promise<void> {
  const postcard = await startPostcard()
  await warmUp(postcard)
  for (const measure of measures) await measure(postcard)
  await postcard.stop()
}

const PARTS: Record<string, (chart: string | undefined) => Promise<void>> = {
  race,
  cold: raceCold,
  club: clubsDay,
  move: () => onPostcard(longMatch, cpuPerMove, webhookDelay),
  positions: () => onPostcard(latePositions),
  inbox: () => onPostcard(largeInbox),
  leaderboard: largeLeaderboard,
  record: cpuPerRecord,
  neighbours,
  pairing,
  pictures,
  members: memberPages,
  suspension,
  start: startUp,
  disk: diskPerPlayer,
  waiting: waitingMatch,
  many: manyMatches,
}

await new Command('npm run bench --')
  .description('Measures postcard serve on this machine, which should be doing nothing else. Needs Linux.')
  .addArgument(new Argument('[parts...]', 'by default, all').choices(Object.keys(PARTS)))
  .option('--chart <file>', 'draw the race as SVG')
  .action(async (parts: string[], { chart }: { chart?: string }) => {
    for (const [name, run] of Object.entries(PARTS)) if (parts.length === 0 || parts.includes(name)) await run(chart)
    // The contenders' clients would try to reconnect for ever.
    process.exit()
  })
  .parseAsync()
