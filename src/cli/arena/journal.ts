import type { Question } from '../../engine/contest.ts'

// Many times what the longest match needs. Memory that is never written is never taken.
const ROOM = 64 * 2 ** 20
const [LENGTH, WAITING_ON, HEADER_BYTES] = [0, 1, 8]

/** A bot that is being loaded has been asked nothing yet. */
export type Entry = Question | { entrant: number; isFirst: true }

/**
 * The questions of the present match, in memory that two threads share. It can be read while a bot hangs, and costs
 * far less than a message for each move.
 */
export class Journal {
  readonly memory: SharedArrayBuffer
  readonly #header: Int32Array
  readonly #text: Buffer
  #count = 0

  constructor(memory = new SharedArrayBuffer(ROOM)) {
    this.memory = memory
    this.#header = new Int32Array(memory, 0, 2)
    this.#text = Buffer.from(memory, HEADER_BYTES)
  }

  /** Null says that the last question has been answered. */
  write(entry: Entry | null): void {
    if (entry) {
      const start = entry.isFirst ? 0 : Atomics.load(this.#header, LENGTH)
      Atomics.store(this.#header, LENGTH, start + this.#text.write(`,${JSON.stringify(entry)}`, start))
    }
    Atomics.store(this.#header, WAITING_ON, entry ? ++this.#count : 0)
  }

  /** The number of the question that is open, or 0. */
  get waitingOn(): number {
    return Atomics.load(this.#header, WAITING_ON)
  }

  /** Only once the other thread has stopped. */
  read(): Entry[] {
    return JSON.parse(`[${this.#text.toString('utf8', 1, Atomics.load(this.#header, LENGTH))}]`)
  }
}
