import { Worker } from 'node:worker_threads'
import type { DealOutcome, Question } from '../../engine/contest.ts'
import { dealMatch, playInput } from '../../engine/steps.ts'
import { drawMatch } from '../../match/drawing.ts'
import { viewMatch } from '../../match/view.ts'
import { CommandError } from '../command-error.ts'
import { showProgress } from '../progress.ts'
import { type Entry, Journal } from './journal.ts'
import type { Plan } from './plan.ts'
import { describeThrown, type Report } from './players.ts'

const CHECK_EVERY = 100

/** The position as the bot saw it, and the code that sets it up again. */
function describePosition({ game, options, names }: Plan, { seed, seat }: Question, moves: string[]): string {
  const setup = { game: game.id, options, seats: names.length, seed }
  const match = moves.reduce((before, move) => playInput(game, before, move).match, dealMatch(game, setup).match)
  return [
    `It had seat ${seat}, in turn ${match.turn?.number} of the deal with the seed ${JSON.stringify(seed)}.`,
    '',
    drawMatch(game, viewMatch(game, match, { seat, inviteOrigin: null }), [], ['table', 'moves']),
    'To get there with postcard/engine:',
    `  const match = newMatch(${JSON.stringify(setup)})`,
    `  for (const move of ${JSON.stringify(moves)}) match.play(move)`,
    `  const view = match.view(${seat})`,
  ].join('\n')
}

function blame(plan: Plan, entries: Entry[], fault: string): CommandError {
  const last = entries.at(-1)
  const moves = entries.flatMap((entry) => ('played' in entry ? entry.played : []))
  const position = last && 'seed' in last ? `\n${describePosition(plan, last, moves)}` : ''
  return new CommandError(`${plan.names[last?.entrant ?? 0]} ${fault}${position}`)
}

/** Settles with every deal's outcome, or with a bot's first fault. */
function watch({ deals, timeout }: Plan, thread: Worker, journal: Journal): Promise<DealOutcome[] | string> {
  const outcomes: DealOutcome[] = []
  let [question, checks] = [0, 0]
  return new Promise((resolve, reject) => {
    // Checks are counted, so that a machine which was asleep blames nobody.
    const timer = setInterval(() => {
      const { waitingOn } = journal
      checks = waitingOn !== 0 && waitingOn === question ? checks + 1 : 0
      question = waitingOn
      if (checks * CHECK_EVERY >= timeout)
        resolve(`gave no answer within ${timeout / 1000} s. --timeout allows longer.`)
    }, CHECK_EVERY)
    thread.on('message', (report: Report) => {
      if ('fault' in report) return resolve(report.fault)
      showProgress(outcomes.push(report.outcome), deals)
      if (outcomes.length === deals) resolve(outcomes)
    })
    thread.on('error', (error) => (journal.waitingOn ? resolve(`threw ${describeThrown(error)}`) : reject(error)))
    thread.on('exit', () => {
      clearInterval(timer)
      resolve('gave no answer: it exited, or its promise can never settle.')
    })
  })
}

/**
 * Has the deals played, and stops at a bot's first fault. Games are functions, which cannot be sent to a thread, so
 * the thread runs this same command line, and comes by the same plan.
 */
export async function referee(plan: Plan): Promise<DealOutcome[]> {
  const journal = new Journal()
  const thread = new Worker(new URL(import.meta.url), { argv: process.argv.slice(2), workerData: journal.memory })
  const ended = await watch(plan, thread, journal).finally(() => thread.terminate())
  if (typeof ended === 'string') throw blame(plan, journal.read(), ended)
  return ended
}
