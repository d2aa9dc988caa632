// The thread in which the bots play. One that hangs can be stopped only from another.
import { pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { parentPort, workerData } from 'node:worker_threads'
import { type DealOutcome, type Entrant, playDeal, type Question } from '../../engine/contest.ts'
import { RuleError } from '../../engine/rule-error.ts'
import { Journal } from './journal.ts'
import { levelOf, type Plan } from './plan.ts'

/** A `fault` follows the name of the bot that the journal names last. */
export type Report = { outcome: DealOutcome } | { fault: string }

class BotFault extends Error {}

/** What a bot threw, with the lines of its stack that are not the arena's or Node's. */
export function describeThrown(error: unknown): string {
  const isOurs = (line: string): boolean =>
    /^\s+at /.test(line) && (line.includes(import.meta.url) || /\bnode:/.test(line))
  const lines = inspect(error).split('\n')
  return lines.filter((line) => !isOurs(line)).join('\n')
}

export async function playDeals(plan: Plan): Promise<void> {
  const tell = (report: Report): void => parentPort?.postMessage(report)
  const journal = new Journal(workerData)
  let answer: unknown

  async function load(name: string, entrant: number): Promise<Entrant> {
    journal.write({ entrant, isFirst: true })
    const { default: choose } = await import(pathToFileURL(name).href).catch((error) => {
      throw new BotFault(`could not be loaded: ${describeThrown(error)}`)
    })
    if (typeof choose !== 'function')
      throw new BotFault('has no function as its default export. Write: export default (match) => move')
    journal.write(null)
    return async (match, events) => {
      try {
        answer = await choose(match, events)
      } catch (error) {
        throw new BotFault(`threw ${describeThrown(error)}`)
      }
      return answer
    }
  }

  try {
    const entrants: Entrant[] = []
    for (const [entrant, name] of plan.names.entries()) entrants.push(levelOf(name) ?? (await load(name, entrant)))
    const onQuestion = (question: Question | null): void => journal.write(question)
    const contest = { ...plan, entrants, clock: () => performance.now(), onQuestion }
    for (let deal = 0; deal < plan.deals; deal++) tell({ outcome: await playDeal(contest, `${plan.seed}:${deal}`) })
  } catch (error) {
    const given = inspect(answer, { breakLength: Infinity, maxArrayLength: 20, maxStringLength: 200 })
    if (error instanceof RuleError) tell({ fault: `gave an illegal move, ${given}: ${error.message}` })
    else if (error instanceof BotFault) tell({ fault: error.message })
    else throw error
  }
}
