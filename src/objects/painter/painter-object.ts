import { DurableObject } from 'cloudflare:workers'
import QuickLRU from 'quick-lru'
import type { Pace } from '../../limits/pace.ts'
import { MINUTE, SECOND } from '../../protocol/durations.ts'
import { accept, type Outcome, type Refusal, refuse } from '../../protocol/refusal.ts'
import type { Env } from '../env.ts'
import { limitsOf } from '../limits-of.ts'

const EACH_PAYER: Pace = { interval: 2 * SECOND, burst: 10 }
// Each PNG that is asked for counts against its asker for a minute more, up to a full record.
const RECORD: Pace = { interval: MINUTE, burst: 1 }
const FULL_RECORD = 15 * MINUTE
const LONGEST_WAIT = { newcomer: 8 * SECOND, regular: 2 * SECOND }

// How long this isolate's last PNG took. The first also loads the library.
let lastTook = 150

/** Others need the thread too, so the two queues together take under a third of its time, even on a slow machine. */
function queuePace(): Pace {
  return { interval: Math.min(Math.max(400, 7 * lastTook), 2 * SECOND), burst: 1 }
}

/** The back of a queue is kept for those who have asked for little, so a few who keep asking cannot fill it. */
function longestWait(record: number): number {
  const { newcomer, regular } = LONGEST_WAIT
  return newcomer - (newcomer - regular) * Math.min(1, record / FULL_RECORD)
}

/** Who wants a picture. Those with no token have a queue of their own, so that no crowd of them holds up a player. */
export interface Asker {
  payer: string
  hasToken: boolean
}

interface Painting {
  png: Promise<Uint8Array>
  /** Until then it waits behind those with no token, and a player takes a place of their own. */
  forPlayersFrom: number
}

function tooMany(detail: string, wait: number): Refusal {
  return refuse('rate-limited', `${detail} picture.svg has no such limit.`, { retryAfter: Math.ceil(wait / SECOND) })
}

/** Makes every PNG, which takes more CPU than the Worker has. It stores nothing. */
export class PainterObject extends DurableObject<Env> {
  // A room full of people asks for the same picture at once.
  readonly #recent = new QuickLRU<string, Painting>({ maxSize: 32 })

  /** `tag` is a digest of `svg`. */
  async paint(tag: string, svg: string, { payer, hasToken }: Asker): Promise<Outcome<Uint8Array>> {
    const known = this.#recent.get(tag)
    if (known && (!hasToken || known.forPlayersFrom <= Date.now())) return accept(await known.png)
    const limits = limitsOf(this.env)
    const early = limits.pace(`pictures of ${payer}`, EACH_PAYER, 0)
    if (early > 0) return tooMany('You may ask for a new PNG every two seconds.', early)
    const longest = longestWait(limits.pace(`recent pictures of ${payer}`, RECORD, FULL_RECORD))
    const wait = limits.pace(hasToken ? 'pictures for players' : 'pictures for anyone', queuePace(), longest)
    if (wait > longest) return tooMany('Many PNGs are waiting to be drawn.', wait)
    const png = this.#paintAfter(wait, svg)
    this.#recent.set(tag, { png, forPlayersFrom: hasToken ? 0 : Date.now() + wait })
    png.catch(() => this.#recent.delete(tag))
    return accept(await png)
  }

  async #paintAfter(wait: number, svg: string): Promise<Uint8Array> {
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait))
    const { pngOf } = await import('../../pictures/png.ts')
    const start = Date.now()
    const png = await pngOf(svg)
    lastTook = Date.now() - start
    return png
  }
}
