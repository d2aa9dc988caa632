import { Command } from 'commander'
import { DEFAULT_PLAYOUTS } from '../../src/bots/expert.ts'
import { gameOption, parseBot, parseCount } from '../../src/cli/arguments.ts'
import { Catalogue } from '../../src/games/catalogue.ts'
import { SERVED } from '../../src/games/served.ts'
import { checkMatchRequest, unknownGame } from '../../src/match/create.ts'
import type { BotLevel } from '../../src/protocol/games.ts'
import { createMatchBodySchema } from '../../src/protocol/match-requests.ts'
import { showProgress } from '../progress.ts'
import { marginOfError, mean, median, quantile } from '../statistics.ts'
import { playDeal } from './contest.ts'

interface Flags {
  deals: number
  playouts: number
  seed: string
  option?: object
}

const program = new Command('npm run arena --')
  .description('Plays bots against each other. Each deal is played once with every entrant in every seat.')
  .argument('<game>')
  .argument('<levels...>', 'one for each seat', (level, earlier: BotLevel[] = []) => [...earlier, parseBot(level)])
  .option('--deals <count>', 'how many seeds', parseCount, 200)
  .option('--playouts <count>', 'the expert’s budget', parseCount, DEFAULT_PLAYOUTS)
  .option('--seed <text>', 'the same text plays the same matches', 'arena')
  .addOption(gameOption())
  .addHelpText('after', '\nExample:\n  npm run arena -- kings-corners expert standard --option maxDeals=1')

function run(id: string, levels: BotLevel[], { deals, playouts, seed, option }: Flags): void {
  const games = new Catalogue(SERVED)
  const game = games.find(id)
  if (!game) {
    program.error(unknownGame(games, id).detail)
    return
  }
  const plan = checkMatchRequest(game, createMatchBodySchema.parse({ game: id, seats: levels.length, options: option }))
  if (!plan.ok || deals < 2) {
    program.error(plan.ok ? 'An interval takes at least 2 deals.' : plan.detail)
    return
  }
  const outcomes = Array.from({ length: deals }, (_, deal) => {
    const outcome = playDeal({ game, settings: plan.value.settings, levels, playouts }, `${seed}:${deal}`)
    showProgress(deal + 1, deals)
    return outcome
  })
  console.log(`${id}: ${deals} deals, ${deals * levels.length} matches, ${playouts} playouts`)
  for (const [entrant, level] of levels.entries()) {
    const shares = outcomes.map((outcome) => 100 * (outcome.shares[entrant] ?? 0))
    const times = outcomes.flatMap((outcome) => outcome.turnTimes[entrant] ?? [])
    const share = `${mean(shares).toFixed(1)}% ± ${marginOfError(shares).toFixed(1)}`
    console.log(
      `${level.padEnd(9)} ${share.padEnd(13)} CPU a turn: median ${median(times).toFixed(1)} ms, worst ${quantile(times, 1).toFixed(0)} ms`,
    )
  }
}

program.action(run).parse()
