import { isMainThread } from 'node:worker_threads'
import type { Command } from 'commander'
import { DEFAULT_PLAYOUTS, type DealOutcome } from '../../engine/contest.ts'
import { SECOND } from '../../protocol/durations.ts'
import { examples, gameOption, parseCount, parseDuration } from '../arguments.ts'
import { gamesOption, loadGames } from '../games/load.ts'
import type { Remote } from '../remote.ts'
import { marginOfError, mean, median, quantile } from '../statistics.ts'
import { safe, safeJson } from '../terminal.ts'
import { type Flags, type Plan, readPlan } from './plan.ts'
import { playDeals } from './players.ts'
import { referee } from './referee.ts'

interface Standing {
  name: string
  /** Of the wins, from 0 to 1. */
  share: number
  /** Half the width of the share's 95% interval. */
  margin: number
  turnMilliseconds: { median: number; worst: number }
}

function standingsOf({ names }: Plan, outcomes: DealOutcome[]): Standing[] {
  return names.map((name, entrant) => {
    const shares = outcomes.map((outcome) => outcome.shares[entrant] ?? 0)
    const times = outcomes.flatMap((outcome) => outcome.turnTimes[entrant] ?? [])
    const turnMilliseconds = { median: median(times), worst: quantile(times, 1) }
    return { name, share: mean(shares), margin: marginOfError(shares), turnMilliseconds }
  })
}

function describe({ game, options, deals, names }: Plan, standings: Standing[]): string {
  const settings = Object.entries(options).map(([key, value]) => `, ${key}=${value}`)
  const width = Math.max(...names.map((name) => name.length))
  const rows = standings.map(({ name, share, margin, turnMilliseconds: { median, worst } }) => {
    const wins = `${(100 * share).toFixed(1).padStart(5)}% ± ${(100 * margin).toFixed(1).padEnd(4)}`
    return `${name.padEnd(width)}  ${wins}  a turn: median ${median.toFixed(1)} ms, worst ${worst.toFixed(0)} ms`
  })
  const heading = `${game.name}${settings.join('')}: ${deals} deals, ${deals * names.length} matches`
  return [heading, ...rows, 'Each share of the wins has its 95% margin.'].join('\n')
}

export function addArenaCommand(program: Command, remote: Remote): void {
  program
    .command('arena')
    .summary('play bots against each other, with no server')
    .description(
      'Plays bots against each other, with no server. Each deal is played once with every bot in every seat. Matches have the game’s short options, unless --option says otherwise.',
    )
    .argument('<game>', 'such as kings-corners')
    .argument('<bots...>', 'for each seat: random, standard, expert, or a file whose default export gives a move')
    .option('--deals <count>', 'how many deals', parseCount, 400)
    .option('--seed <text>', 'the same text deals the same cards', 'arena')
    .option('--playouts <count>', 'the expert’s budget', parseCount, DEFAULT_PLAYOUTS)
    .addOption(
      program
        .createOption('--timeout <time>', 'for a file’s move')
        .argParser(parseDuration)
        .default(10 * SECOND, '10s'),
    )
    .addOption(gameOption())
    .addOption(gamesOption())
    .addHelpText(
      'after',
      examples('arena kings-corners my-bot.mjs standard', 'arena royal-towers expert standard --deals 20'),
    )
    .action(async (id: string, names: string[], { games, ...flags }: Flags & { games?: string }) => {
      const plan = readPlan(await loadGames(games), id, names, flags)
      if (!isMainThread) return playDeals(plan)
      const standings = standingsOf(plan, await referee(plan))
      const { options, deals, seed } = plan
      console.log(
        remote.isJson ? safeJson({ game: id, options, deals, seed, standings }) : safe(describe(plan, standings)),
      )
    })
}
