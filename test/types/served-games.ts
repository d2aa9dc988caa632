// A program's own generic types keep working, though the client's now take a list of games too.
import type { GameId, LegalMove, Match, Move, Options, Played, Postcard } from 'postcard/client'
import { expectTypeOf } from 'vitest'

interface Turn<Game extends GameId = GameId> {
  match: Match<Game>
  options: Options<Game>
  moves: LegalMove<Game>[]
}

export const widened = (turn: Turn<'kings-corners'>): Turn => turn
export const typeOf = <Game extends GameId>(move: Move<Game>): string => move.type

export function play<Game extends GameId>(client: Postcard, game: Game, move: Move<Game>): Promise<Played<Game>> {
  return client.matches.play({ id: '', game, version: 1 }, [move])
}

expectTypeOf<GameId>().toEqualTypeOf<'kings-corners' | 'royal-towers'>()
// @ts-expect-error There is no such game.
export type Mistyped = Match<'kings-corner'>
