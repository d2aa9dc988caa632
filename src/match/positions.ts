import type { Game } from '../games/game.ts'
import { firstStep, shuffleOf } from './play.ts'
import type { LoggedEvent, MatchState } from './state.ts'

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
  readonly #game: Game
  readonly #match: MatchState
  #checkpoint: Checkpoint

  constructor(game: Game, match: MatchState, from = checkpointOf(null)) {
    this.#game = game
    this.#match = match
    this.#checkpoint = from
  }

  get checkpoint(): Checkpoint {
    return this.#checkpoint
  }

  /** The position that stands at this event, which is the last that was played. Null before the first deal. */
  standing(seq: number): RawPosition | null {
    const { position, dealEvent } = this.#checkpoint
    return position && this.#reach(seq, position, dealEvent)
  }

  /** Gives the event's position, if it has one. */
  play({ seq, raw }: LoggedEvent): RawPosition | null {
    const { position, dealEvent } = this.#checkpoint
    if (raw.type === 'deal.started') {
      // Every deal but the first was dealt by the move before it.
      return this.#reach(seq, position ?? firstStep(this.#game, this.#match).state, seq)
    }
    if (raw.type !== 'move.made' || !position) return null
    const { state, scored } = this.#game.apply(position, raw.move, shuffleOf(this.#match))
    const reached = this.#reach(seq, state, dealEvent)
    return scored ? { ...reached, state: scored, turn: null } : reached
  }

  #reach(seq: number, state: object, dealEvent: number): RawPosition {
    const game = this.#game
    this.#checkpoint = { position: state, dealEvent }
    return { seq, state, dealEvent, turn: game.ending(state) ? null : game.turn(state).seat }
  }
}

/** Every position of a match, from its whole log. */
export function positionsOf(game: Game, match: MatchState, log: LoggedEvent[]): RawPosition[] {
  const replayer = new Replayer(game, match)
  return log.flatMap((event) => replayer.play(event) ?? [])
}
