import type { Game, SeatView } from './game.ts'

export function seatView<Options, State, Table, Move>(
  game: Game<Options, State, Table, Move>,
  state: State,
  options: Options,
  seat: number,
): SeatView<Options, Table> {
  const privateView = game.privateView?.(state, seat)
  return { seat, options, table: game.table(state), hand: game.hand(state, seat), privateView }
}
