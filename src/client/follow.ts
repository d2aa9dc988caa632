import { isPassing } from './errors.ts'
import { frames } from './frames.ts'
import { backOff, sleep, type Transport } from './transport.ts'
import type { Abortable, LookingAtMatch, Page } from './types.ts'

export interface Following extends Abortable {
  /** Told when the connection is lost, and when it is back. */
  onConnection?: (connected: boolean) => void
}

export interface FollowOptions extends Following, LookingAtMatch {
  /** Start after this `seq`. The default, 0, is from the beginning. */
  after?: number
  /** Go on after the match is over, for its chat and its rematch, until the signal aborts. Its requests make no retries of their own, so that a lost connection shows at once. */
  pastTheEnd?: boolean
}

// A wait on a match that is over answers at once, so it has to be paced.
const IDLE_PAUSE = 5000

/** Runs `stream` again and again, backing off after passing faults, until the signal aborts. */
export async function* persist<Item>(
  { signal, onConnection }: Following,
  stream: (connected: () => void) => AsyncGenerator<Item>,
): AsyncGenerator<Item> {
  let failures = 0
  const connected = (): void => {
    if (failures > 0) onConnection?.(true)
    failures = 0
  }
  while (!signal?.aborted) {
    try {
      yield* stream(connected)
    } catch (error) {
      if (signal?.aborted) return
      if (!isPassing(error)) throw error
      if (failures === 0) onConnection?.(false)
      await sleep(backOff(failures++, error), signal)
    }
  }
}

/** Catches up over HTTP, where a refusal has a reason, and then listens on a socket, or waits if none can be had. */
export async function* followEvents<Event extends { seq: number; type: string }>(
  transport: Transport,
  path: string,
  options: FollowOptions,
): AsyncGenerator<Event> {
  const { as, invite, signal, pastTheEnd } = options
  let after = options.after ?? 0
  const read = (wait: number): Promise<Page<Event>> =>
    transport.json('GET', `${path}/events`, { query: { after, as, invite, limit: 200, wait }, signal, retries: 0 })

  /** Gives whether the match is over. */
  async function* catchUp(connected: () => void): AsyncGenerator<Event, boolean> {
    const { status, lastEvent } = await transport.json<{ status: string; lastEvent: number }>('GET', path, {
      query: { invite },
      retries: 0,
      signal,
    })
    connected()
    while (after < lastEvent) yield* (await read(0)).items
    return status === 'finished' || status === 'cancelled'
  }

  // Whoever goes on past the end need not ask whether it has come, and the socket brings its own backlog.
  let listensAtOnce = pastTheEnd
  async function* stream(connected: () => void): AsyncGenerator<Event | 'over'> {
    const isOver = listensAtOnce ? false : yield* catchUp(connected)
    listensAtOnce = false
    if (isOver) yield 'over'
    const address = transport.address(`${path}/socket`, { after, as, invite })
    const { opened } = yield* frames<Event>(address, { token: transport.options.token, signal })
    if (opened || isOver) await sleep(opened ? backOff(0) : IDLE_PAUSE, signal)
    else yield* (await read(60)).items
  }

  for await (const event of persist(options, stream)) {
    if (event !== 'over') {
      after = event.seq
      yield event
    }
    if (!pastTheEnd && (event === 'over' || event.type === 'match.finished' || event.type === 'match.cancelled')) return
  }
}
