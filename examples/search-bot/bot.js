// A bot that searches, with no rules of its own. It tries each legal move in the same imagined deals, has `standard`
// play them out, and drops the worse half of the moves until one is left.
//   postcard arena kings-corners examples/search-bot/bot.js standard --deals 50
import { bot, imagine } from 'postcard/engine'

const DEALS_A_ROUND = 16
const standard = bot('standard')

export default function search(match, events = []) {
  const { seat, legalMoves } = match.you
  const seen = [...events]
  // The usual move starts a win ahead, so that luck alone seldom displaces it.
  const usual = JSON.stringify(standard(match))
  let moves = legalMoves.map(({ move }) => ({ move, wins: JSON.stringify(move) === usual ? 1 : 0 }))
  for (let round = 0; moves.length > 1; round++) {
    for (let deal = 0; deal < DEALS_A_ROUND; deal++) {
      const imagined = imagine(match, `${match.version}:${round}:${deal}`, seen)
      for (const entry of moves) {
        const { winners } = imagined.clone().play(entry.move).playOut()
        if (winners.includes(seat)) entry.wins += 1 / winners.length
      }
    }
    moves = moves.sort((a, b) => b.wins - a.wins).slice(0, Math.ceil(moves.length / 2))
  }
  return moves[0].move
}
