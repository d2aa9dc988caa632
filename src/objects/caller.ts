import type { Visitor } from '../match/access.ts'
import type { Viewer } from '../match/view.ts'

export type Scope = 'read' | 'play' | 'full'

/** What a good token stands for. */
export interface Identity {
  player: string
  token: string
  scope: Scope
  /** The one match for which the token works, if it is so limited. */
  match: string | null
}

/** Whoever calls a match, as the Worker has established. */
export interface Caller extends Visitor {
  inviteOrigin: Viewer['inviteOrigin']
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
