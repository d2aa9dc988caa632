import { type Bot, bot, imagine, type Match, newMatch, RuleError } from 'postcard/engine'

const match = newMatch({ game: 'kings-corners', options: { maxDeals: 1 }, seats: 2, seed: 'package' })
const first: Bot<'kings-corners'> = ({ you }) => you?.legalMoves[0] ?? 'end'

export function misuses(any: Match): void {
  // @ts-expect-error Royal Towers has no such option.
  newMatch({ game: 'royal-towers', options: { maxDeals: 1 } })
  // @ts-expect-error Kings Corners has no such move.
  match.play({ type: 'trade' })
  // @ts-expect-error Nor has it towers, even when it is imagined.
  void imagine(match.view(0), 1).view(0).table?.towers
  imagine(any, 1).play(bot('expert')(any))
}

const { ranks } = imagine(match.view(0), 1).clone().playOut()
while (match.turn) {
  const view = match.view(match.turn.seat)
  match.play(match.turn.seat === 0 ? bot('standard')(view) : await first(view, []))
}
try {
  match.play('end')
} catch (error) {
  if (error instanceof RuleError) console.log(ranks.length, match.view(0).table?.deal.toFixed(), error.code)
}
