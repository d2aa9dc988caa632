import type { Game } from '../../games/game.ts'
import type { Change } from '../../match/draft.ts'
import type { MatchState } from '../../match/state.ts'

/** The match that an object holds, for the parts that read it and change it. */
export interface CurrentMatch {
  /** Null before the match is made, and once it is deleted. */
  readonly state: MatchState | null
  /** The rules that the match was created with. Read it only while there is a `state`. */
  readonly game: Game
  /** Stores what `decide` gives, and tells of it. Without a match it does nothing. */
  update(decide: (game: Game, match: MatchState, now: number) => Change): void
}
