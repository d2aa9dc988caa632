import { RpcTarget } from 'cloudflare:workers'
import type { MovesBody } from '../../protocol/match-requests.ts'
import type { Outcome } from '../../protocol/refusal.ts'
import type { Caller, Keyed } from '../caller.ts'

interface Playable {
  move(caller: Caller, body: MovesBody, key: string | null): Promise<Outcome<Keyed<Uint8Array>>>
}

/** A match that was woken for a move. The move comes through this, and so is billed as part of the request that woke it. */
export class WokenMatch extends RpcTarget implements Playable {
  readonly #match: Playable

  constructor(match: Playable) {
    super()
    this.#match = match
  }

  move(caller: Caller, body: MovesBody, key: string | null): Promise<Outcome<Keyed<Uint8Array>>> {
    return this.#match.move(caller, body, key)
  }
}
