import type { Game } from '../games/game.ts'
import { isoTime } from '../protocol/durations.ts'
import { type MatchRecord, RECORD_FORMAT_VERSION } from '../protocol/record.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { entropyOf } from './play.ts'
import { isOver, type LoggedEvent, type MatchState } from './state.ts'
import { seatsOf } from './view.ts'

export function notOver(thing: string): Refusal {
  return refuse('match-not-over', `${thing} has to wait until the match is over.`)
}

export function recordOf(game: Game, match: MatchState, log: Iterable<LoggedEvent>): Outcome<MatchRecord> {
  if (!isOver(match)) return notOver('The record holds the seed, so it')
  const moves: MatchRecord['moves'] = []
  const outs: MatchRecord['outs'] = []
  for (const { at, raw } of log) {
    if (raw.type === 'move.made') {
      moves.push({ seat: raw.seat, notation: game.formatMove(raw.move), by: raw.by, at: isoTime(at) })
    } else if (raw.type === 'seat.out') {
      outs.push({ seat: raw.seat, reason: raw.reason, afterMoves: moves.length, at: isoTime(at) })
    }
  }
  return accept({
    format: 'postcard-record',
    formatVersion: RECORD_FORMAT_VERSION,
    id: match.id,
    game: match.game,
    rulesVersion: match.rulesVersion,
    options: match.options,
    seats: seatsOf(match),
    practice: match.practice,
    result: match.result,
    fairness: { algorithm: 'shuffle-v1', commitment: match.commitment, seed: match.seed, entropy: entropyOf(match) },
    moves,
    outs,
  })
}
