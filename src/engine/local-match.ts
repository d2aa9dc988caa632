import { chooseMove } from '../bots/bots.ts'
import { seededRandom } from '../bots/random.ts'
import type { GameId, GameList, IdIn, Match, MatchEvent, Served } from '../client/types.ts'
import type { Game } from '../games/game.ts'
import { seatView } from '../games/view.ts'
import { finishTurn } from '../match/automatic.ts'
import { type Change, change } from '../match/draft.ts'
import { finish } from '../match/ending.ts'
import { shuffleOf } from '../match/play.ts'
import { type LoggedEvent, type MatchState, positionOf, seatAt } from '../match/state.ts'
import type { Result } from '../protocol/matches.ts'
import { copyOf } from './copy.ts'
import { invalid } from './rule-error.ts'
import { eventsFor, type Play, playInput, viewFor } from './steps.ts'

/** A match in memory, in which you play every seat. Make one with `newMatch` or `imagine`. */
export class LocalMatch<Id extends IdIn<Games> = GameId, Games extends GameList = Served> {
  readonly #game: Game
  // A state is replaced and never changed, so clones can share it.
  #state: MatchState
  readonly #log: LoggedEvent[] = []

  constructor(game: Game, start: Change) {
    this.#game = game
    this.#state = start.match
    this.#take(start)
  }

  /** Null once the match is over. */
  get turn(): { seat: number; number: number } | null {
    const { turn } = this.#state
    return turn && { seat: turn.seat, number: turn.number }
  }

  /** Null until the match is over. */
  get result(): Result | null {
    return copyOf(this.#state.result)
  }

  /** The match as the API gives it to this seat or, for null, to a spectator. It is yours to change. */
  view(seat: number | null): Match<Id, Games> {
    return viewFor<Id, Games>(this.#game, this.#state, seat)
  }

  /** What has happened, as the API tells it to this seat. */
  events(seat: number | null): MatchEvent<Games>[] {
    return eventsFor<Games>(this.#game, this.#state, this.#log, seat)
  }

  /** Plays for the seat to move, as one request would. If it throws a `RuleError`, none of the moves is played. */
  play(moves: Play<Id, Games>): this {
    this.#take(playInput(this.#game, this.#state, moves))
    return this
  }

  /** Has a built-in bot play every seat to the end. It makes no views and tells no moves, so it is quick. */
  playOut(level: 'random' | 'standard' = 'standard'): Result {
    if (level !== 'random' && level !== 'standard') throw invalid('Only random and standard can play a match out.')
    const [game, match] = [this.#game, this.#state]
    if (match.result) return copyOf(match.result)
    const [random, shuffle] = [seededRandom(`${match.botSeed}:${match.moveCount}`), shuffleOf(match)]
    let position = positionOf(match)
    let ending = game.ending(position)
    while (!ending) {
      const view = seatView(game, position, match.options, game.turn(position).seat)
      position = game.apply(position, chooseMove(level, game, view, random), shuffle).state
      ending = game.ending(position)
    }
    const reason = ending
    this.#take(change({ ...match, position }, 0, (draft) => finish(game, draft, reason)))
    return copyOf(this.#state.result)
  }

  /** A copy that goes its own way. It has the same cards, the hidden ones too. */
  clone(): LocalMatch<Id, Games> {
    return new LocalMatch(this.#game, { match: this.#state, events: this.#log })
  }

  /** As on a server, `standard` plays for a seat that is out. */
  #take({ match, events }: Change): void {
    this.#state = match
    for (const event of events) this.#log.push(event)
    if (match.turn && seatAt(match, match.turn.seat).out)
      this.#take(change(match, 0, (draft) => finishTurn(this.#game, draft, 'standard', 'bot')))
  }
}
