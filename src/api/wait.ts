import type { Polled } from '../objects/caller.ts'
import { MINUTE, SECOND } from '../protocol/durations.ts'
import { LIMITS } from '../protocol/limits.ts'
import { accept, limitReached, type Outcome } from '../protocol/refusal.ts'
import { authenticate } from './auth.ts'
import { type Call, holderOf } from './call.ts'

// A socket also closes when its object restarts. This bounds the calls that one wait can make.
const MOST_LOOKS = 10

// Oldest first. A request can be cut off with no chance to tidy up, so each wait is noted with its latest end.
const held = new Set<Wait>()

interface Wait {
  holder: string
  until: number
}

/** The oldest gives way at the limit, since the runtime does not always say when a client has hung up. */
function hold(wait: Wait, now: number): void {
  for (const other of held) if (other.until + MINUTE < now) held.delete(other)
  const theirs = [...held].filter(({ holder }) => holder === wait.holder)
  if (theirs[0] && theirs.length >= LIMITS.waitsPerCaller) held.delete(theirs[0])
  held.add(wait)
}

interface Watch<Answer> {
  seconds: number
  look(): Promise<Outcome<Polled<Answer>>>
  /** Opens a socket that the object closes when it is worth looking again. */
  listen(): Promise<Response>
}

/** Resolves to whether there is time left. */
async function untilWoken(opened: Response, timeUp: Promise<false>): Promise<boolean> {
  const socket = opened.webSocket
  if (!socket) return false
  const woken = new Promise<true>((resolve) => {
    socket.addEventListener('close', () => resolve(true))
    socket.addEventListener('error', () => resolve(true))
  })
  socket.accept()
  const timeLeft = await Promise.race([woken, timeUp])
  if (socket.readyState === WebSocket.OPEN) socket.close(1000)
  return timeLeft
}

/** Holds a request here in the Worker, on a hibernating socket: an object that held it would be billed all that time. */
export async function waitFor<Answer>(call: Call, { seconds, look, listen }: Watch<Answer>): Promise<Outcome<Answer>> {
  let seen = await look()
  if (seconds > 0 && seen.ok && !seen.value.ready) {
    const { promise: timeUp, resolve } = Promise.withResolvers<false>()
    const wait = { holder: holderOf(call), until: call.receivedAt + seconds * SECOND }
    hold(wait, Date.now())
    call.request.signal.addEventListener('abort', () => held.delete(wait))
    // One request cannot reach into another, so each looks for itself to see if it has had to give way.
    let secondsLeft = seconds
    let gaveWay = false
    const timer = setInterval(() => {
      // Ticks run late on a busy server, and the clock may step back, so whichever shows less time counts.
      secondsLeft = Math.min(secondsLeft - 1, Math.round((wait.until - Date.now()) / SECOND))
      gaveWay = secondsLeft > 0 && !held.has(wait)
      if (secondsLeft <= 0 || gaveWay) resolve(false)
    }, SECOND)
    try {
      for (let looks = 1, timeLeft = true; timeLeft && looks < MOST_LOOKS && seen.ok && !seen.value.ready; looks++) {
        timeLeft = await untilWoken(await listen(), timeUp)
        if (gaveWay)
          return limitReached(LIMITS.waitsPerCaller, 'waits at once. One wait on the inbox follows every match')
        const stillGood = await authenticate(call.env, call.request)
        seen = stillGood.ok ? await look() : stillGood
      }
    } finally {
      clearInterval(timer)
      held.delete(wait)
    }
  }
  return seen.ok ? accept(seen.value.answer) : seen
}
