import { logFault } from './log.ts'
import { nextMidnight } from './outages.ts'
import { settingsOf } from './settings.ts'

/**
 * How much of each kind of work makes one unit. The free plan's day has about 100,000 units of each, or twice that of
 * time, which is charged late and so needs the room.
 */
export const UNIT = { requests: 1, rowsWritten: 1, rowsRead: 50, millisecondsAwake: 500 } as const

export type Work = keyof typeof UNIT

/** What is left of an account's day: `low` keeps the rest for its own moves. */
export type Budget = 'ample' | 'low' | 'spent'

type Charge = (payer: string, kind: Work, units: number) => Budget | Promise<Budget>

const SAMPLE = 100

/**
 * Charges an object's work to the account that set it off. Storing a count would double the work, and one in memory
 * is lost whenever the object sleeps, so it samples: each unit has one chance in a hundred of being charged as a hundred.
 */
export class WorkMeter {
  readonly #env: object
  readonly #charge: Charge
  readonly #defaultPayer: () => string | null
  readonly #spentUntil = new Map<string, number>()
  #payer: string | null | undefined

  /** `defaultPayer` pays for an alarm that no request came before. */
  constructor(env: object, charge: Charge, defaultPayer: () => string | null) {
    this.#env = env
    this.#charge = charge
    this.#defaultPayer = defaultPayer
  }

  /** Counts a request, and charges the work that follows to the same account. */
  countRequest(payer: string | null): void {
    this.#payer = payer
    this.count('requests', 1)
  }

  /** Charges some synchronous work to another account. */
  onBehalfOf<Value>(payer: string, work: () => Value): Value {
    const before = this.#payer
    this.#payer = payer
    try {
      return work()
    } finally {
      this.#payer = before
    }
  }

  count(kind: Work, amount: number): void {
    const units = amount / UNIT[kind]
    if (units === 0 || settingsOf(this.#env).RATE_LIMITS === 'off' || Math.random() * SAMPLE >= units) return
    this.#send(this.#payer, kind, Math.max(SAMPLE, Math.round(units))).catch((error) =>
      logFault('charge.failed', error),
    )
  }

  /** The end of the day, if a charge has shown this account's budget to be spent, and otherwise 0. */
  spentUntil(payer: string): number {
    return this.#spentUntil.get(payer) ?? 0
  }

  async #send(known: string | null | undefined, kind: Work, units: number): Promise<void> {
    // The work may be part of a transaction, which should end first.
    await null
    const payer = known === undefined ? this.#defaultPayer() : known
    if (payer !== null && (await this.#charge(payer, kind, units)) === 'spent')
      this.#spentUntil.set(payer, nextMidnight(Date.now()))
  }
}
