import { MINUTE, SECOND } from '../protocol/durations.ts'
import type { Refusal } from '../protocol/refusal.ts'
import { checkRoomToWake } from './open-files.ts'
import { settingsOf } from './settings.ts'
import { relayed } from './socket-relay.ts'

/** All that differs between Cloudflare and one machine. */
export interface Host {
  /** What an account may do in a day, where the operator has set nothing. */
  dailyShare: { reads: number; writes: number; work: number }
  /** How often the server notes that it is up, and how late that may be without a fault. */
  heartbeat: { every: number; mayBeLate: number }
  /** When the whole server last started, if it is a thing that stops. */
  startedAt: number | null
  /** Whether a request can reach the Worker only by a host name that is really the server's. */
  trustsHostName: boolean
  /** Whether one object's work holds up every other's. */
  sharesOneThread: boolean
  /** What to give a client in place of an object's socket. */
  socketForClient(socket: WebSocket): WebSocket
  checkRoomToWake(match: string, caller: string): Refusal | null
}

const CLOUDFLARE: Host = {
  // A quarter of each of the free plan's allowances.
  dailyShare: { reads: 20_000, writes: 3000, work: 25_000 },
  heartbeat: { every: MINUTE, mayBeLate: 70 * SECOND },
  startedAt: null,
  trustsHostName: true,
  sharesOneThread: false,
  // Relaying would charge every frame to the one request's CPU.
  socketForClient: (socket) => socket,
  checkRoomToWake: () => null,
}

function oneMachine(startedAt: number, mostOpenFiles: number): Host {
  return {
    dailyShare: { reads: Infinity, writes: Infinity, work: Infinity },
    heartbeat: { every: 5 * SECOND, mayBeLate: 4 * SECOND },
    startedAt,
    trustsHostName: false,
    sharesOneThread: true,
    socketForClient: relayed,
    checkRoomToWake: (match, caller) => checkRoomToWake(mostOpenFiles, match, caller),
  }
}

/** `postcard serve` describes its machine in two variables, and Cloudflare sets neither. */
export function hostFor(env: object): Host {
  const { SERVING_SINCE, MOST_OPEN_FILES = Infinity } = settingsOf(env)
  return SERVING_SINCE === undefined ? CLOUDFLARE : oneMachine(SERVING_SINCE, MOST_OPEN_FILES)
}
