import type { Visitor } from '../match/access.ts'
import type { Viewer } from '../match/view.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'
import type { Scope } from '../protocol/tokens.ts'

/** What a good token stands for. */
export interface Identity {
  player: string
  token: string
  scope: Scope
  /** The one match for which the token works, if it is so limited. */
  match: string | null
  suspended: boolean
  trusted: boolean
}

export function unknownToken(): Refusal {
  return refuse('unauthenticated', 'The token is not known here. It may have been revoked.')
}

/** Whoever calls a match, as the Worker has established. */
export interface Caller extends Visitor {
  /** The token's id. */
  token: string | null
  inviteOrigin: Viewer['inviteOrigin']
  /** When the request reached the Worker. A deadline is held against this. */
  receivedAt?: number
  /** Set while the caller is past their day's share. */
  overShare?: Refusal | null
}

/** An Idempotency-Key's answer: whether the request had been carried out before. */
export interface Keyed<Answer> {
  answer: Answer
  replayed: boolean
}

/** A read that can be waited on: whether what the wait is for has come. */
export interface Polled<Answer> {
  answer: Answer
  ready: boolean
}
