import { firstStep, shuffleOf } from './play.ts'
import { gameOf, type LoggedEvent, type MatchState } from './state.ts'

/** All that a replay needs to go on from some point in a match's log. It is stored as JSON. */
export type Checkpoint = Pick<MatchState, 'position' | 'dealEvent'>

export function checkpointOf(match: MatchState | null): Checkpoint {
  return { position: match?.position ?? null, dealEvent: match?.dealEvent ?? 0 }
}

/** A past position, with all its secrets. */
export interface RawPosition {
  seq: number
  state: object
  /** The `seq` of its deal's deal.started. */
  dealEvent: number
  /** The seat to move. */
  turn: number | null
}

/** Works out a match's past positions by playing its events again, in order, from a checkpoint or from the start. */
export class Replayer {
  readonly #match: MatchState
  #checkpoint: Checkpoint

  constructor(match: MatchState, from = checkpointOf(null)) {
    this.#match = match
    this.#checkpoint = from
  }

  get checkpoint(): Checkpoint {
    return this.#checkpoint
  }

  /** Gives the event's position, if it has one. */
  play({ seq, raw }: LoggedEvent): RawPosition | null {
    const { position, dealEvent } = this.#checkpoint
    if (raw.type === 'deal.started') {
      // Every deal but the first was dealt by the move before it.
      return this.#reach(seq, position ?? firstStep(this.#match).state, seq)
    }
    if (raw.type !== 'move.made' || !position) return null
    const { state, scored } = gameOf(this.#match).apply(position, raw.move, shuffleOf(this.#match))
    const reached = this.#reach(seq, state, dealEvent)
    return scored ? { ...reached, state: scored, turn: null } : reached
  }

  #reach(seq: number, state: object, dealEvent: number): RawPosition {
    const game = gameOf(this.#match)
    this.#checkpoint = { position: state, dealEvent }
    return { seq, state, dealEvent, turn: game.ending(state) ? null : game.turn(state).seat }
  }
}

/** Every position of a match, from its whole log. */
export function positionsOf(match: MatchState, log: LoggedEvent[]): RawPosition[] {
  const replayer = new Replayer(match)
  return log.flatMap((event) => replayer.play(event) ?? [])
}
