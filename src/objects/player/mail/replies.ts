import type { Answer } from '../../../mail/match-mails.ts'
import { grammarOf } from '../../../mail/replies/grammar.ts'
import type { Played } from '../../../protocol/events.ts'
import { LIMITS } from '../../../protocol/limits.ts'
import type { Match } from '../../../protocol/matches.ts'
import { accept, type Outcome, type Refusal, refuse } from '../../../protocol/refusal.ts'
import type { Database } from '../../../runtime/database.ts'
import { decodeAnswer } from '../../../runtime/encode-answer.ts'
import { inTime } from '../../../runtime/timeout.ts'
import type { Caller, Keyed, Polled } from '../../caller.ts'
import type { Env } from '../../env.ts'
import { matchAt } from '../../ids.ts'
import type { Inbox } from '../inbox/inbox.ts'
import type { Addresses } from './addresses.ts'
import type { PastReply, ReplyTickets, Ticket } from './reply-tickets.ts'

/** How many replies of each kind one ticket answers. This ends a loop with a responder that does not own up. */
const MOST_ANSWERED: Record<PastReply['outcome'], number> = {
  played: 1,
  revoked: 1,
  unreadable: 3,
  late: 20,
  refused: 20,
}

interface Parts {
  database: Database
  env: Env
  inbox: Inbox
  addresses: Addresses
  tickets: ReplyTickets
}

interface Result {
  outcome: PastReply['outcome']
  answer: Answer | null
  after: number | null
}

/** A move that ends the turn needs no answer: the next turn has a mail of its own. */
function playedResult({ match, events }: Played): Result {
  const goesOn = Boolean(match.you?.legalMoves.length) && events.every(({ type }) => type !== 'turn.started')
  return { outcome: 'played', answer: goesOn ? { why: 'played' } : null, after: (events[0]?.seq ?? 1) - 1 }
}

function refusedResult({ detail, errors }: Refusal, isLate: boolean, moves: string[]): Result {
  const answer = isLate
    ? ({ why: 'late' } as const)
    : ({ why: 'refused', detail: errors?.[0]?.detail ?? detail } as const)
  return { outcome: moves.length > 0 ? answer.why : 'unreadable', answer, after: null }
}

const REVOKED: Result = { outcome: 'revoked', answer: { why: 'revoked' }, after: null }

/** Plays the replies to a player's mails. */
export class Replies {
  readonly #parts: Parts

  constructor(parts: Parts) {
    this.#parts = parts
  }

  /** If this throws, the sender's mail server tries again, and the fingerprint keeps the moves from being played twice. */
  async receive(caller: Caller, secret: string, raw: Uint8Array): Promise<void> {
    const { inbox, tickets } = this.#parts
    const entry = inbox.entry(tickets.find(secret)?.match ?? '')
    if (!entry) return
    const { readReply } = await import('../../../mail/replies/read-reply.ts')
    const game = this.#parts.env.GAMES.of(entry.summary)
    const reply = await readReply(raw, grammarOf(game, game.pack(entry.summary.options, entry.summary.seats.length)))
    const ticket = reply && this.#unanswered(secret, reply.fingerprint)
    if (!reply || !ticket) return

    const { moves, fingerprint } = reply
    if (ticket.isRevoked) return this.#record(secret, fingerprint, REVOKED)
    const played = await this.#play(caller, ticket, moves, `mail ${secret} ${fingerprint}`)
    if (played.ok) return this.#record(secret, fingerprint, playedResult(played.value.answer))
    this.#record(secret, fingerprint, refusedResult(played, await this.#isLate(caller, ticket), moves))
  }

  async #play(
    caller: Caller,
    { match, version }: Ticket,
    moves: string[],
    key: string,
  ): Promise<Outcome<Keyed<Played>>> {
    if (moves.length === 0)
      return refuse('invalid-request', 'Your reply held no move. Write it on the first line, above the quoted mail.')
    if (moves.length > LIMITS.movesPerRequest) {
      return refuse('invalid-request', `A reply may hold ${LIMITS.movesPerRequest} moves at most.`)
    }
    const played = await inTime<Outcome<Keyed<Uint8Array>>>(
      matchAt(this.#parts.env, match).move(caller, { moves, expectedVersion: version }, key),
    )
    return played.ok ? accept({ ...played.value, answer: decodeAnswer<Played>(played.value.answer) }) : played
  }

  async #isLate(caller: Caller, { match, version }: Ticket): Promise<boolean> {
    const seen = await inTime<Outcome<Polled<Match>>>(matchAt(this.#parts.env, match).view(caller))
    return !seen.ok || seen.value.answer.version !== version
  }

  #unanswered(secret: string, fingerprint: string): Ticket | null {
    const ticket = this.#parts.tickets.find(secret)
    return ticket?.replies.some((past) => past.fingerprint === fingerprint) ? null : ticket
  }

  /** The ticket is read afresh: it may have died, or a copy of the reply may have come, while the match was asked. */
  #record(secret: string, fingerprint: string, { outcome, answer, after }: Result): void {
    const { database, addresses, tickets } = this.#parts
    const [ticket, address] = [this.#unanswered(secret, fingerprint), addresses.confirmed]
    if (!ticket || !address) return
    const { match, replies } = ticket
    const left = MOST_ANSWERED[outcome] - replies.filter((past) => past.outcome === outcome).length
    if (left <= 0) return
    const isLast = left === 1 && outcome !== 'played'
    database.transaction(() => {
      tickets.note(secret, { fingerprint, outcome })
      if (answer)
        addresses.send(address, { kind: 'answer', match, answer: { ...answer, isLast }, after }, Date.now(), match)
    })
  }
}
