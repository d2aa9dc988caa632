import { type Card, inPackOrder, isCard } from '../../../src/cards/card.ts'
import { stackDeck } from '../../../src/cards/shuffle.ts'
import type { Game, GameEvent, Shuffle } from '../../../src/games/game.ts'
import { seatView } from '../../../src/games/view.ts'
import { deepFreeze } from '../../../src/testing/random-play.ts'

export function cards(text = ''): Card[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    if (!isCard(word)) throw new Error(`${word} is not a card`)
    return word
  })
}

/** A shuffle that leaves the cards in pack order, but for these on top. */
export const stacked =
  (top = ''): Shuffle =>
  (_index, deck) =>
    stackDeck(inPackOrder(deck), cards(top))

export { deepFreeze }

/** Plays a game by notation, for whichever seat is to move. */
export function referee<Options, State extends { options: Options }, Table, Move>(
  game: Game<Options, State, Table, Move>,
) {
  const view = (state: State) => seatView(game, state, state.options, game.turn(state).seat)
  const read = (notation: string) => {
    const parsed = game.parseMove(notation)
    if (!parsed.ok) throw new Error(parsed.detail)
    return parsed.move
  }
  const refusal = (state: State, notation: string) => game.check(view(state), read(notation))
  const run = (from: State, moves: string, shuffle = stacked()) => {
    let state = from
    const events: GameEvent<Table>[] = []
    for (const notation of moves.split(',')) {
      const illegal = refusal(state, notation)
      if (illegal) throw new Error(illegal.detail)
      const step = game.apply(deepFreeze(state), read(notation), shuffle)
      state = step.state
      events.push(...step.events)
    }
    return { state, events }
  }
  return {
    view,
    refusal,
    run,
    play: (state: State, moves: string) => run(state, moves).state,
    legal: (state: State) => game.legalMoves(view(state)).map(game.formatMove),
    isFinal: (state: State, notation: string) => game.isFinal(view(state), read(notation)),
  }
}
