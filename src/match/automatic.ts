import { chooseMove } from '../bots/bots.ts'
import { seededRandom } from '../bots/random.ts'
import type { MovedBy } from '../protocol/events.ts'
import type { BotLevel } from '../protocol/games.ts'
import { type Change, change, type Draft } from './draft.ts'
import { playMove } from './play.ts'
import { gameOf, type MatchState, seatAt } from './state.ts'
import { automaticPlay, viewOfSeat } from './turns.ts'

// Bounds one write, and the time for which requests wait, when only bots are left to play.
const TURNS_PER_RUN = 24

/** Has a bot play what is left of the present turn. */
export function finishTurn(draft: Draft, level: BotLevel, by: MovedBy): void {
  const { match } = draft
  const number = match.turn?.number
  while (match.turn && match.turn.number === number) {
    const { seat } = match.turn
    const random = seededRandom(`${match.botSeed}:${match.moveCount}`)
    playMove(draft, seat, chooseMove(level, gameOf(match), viewOfSeat(match, seat), random), by)
  }
}

/** Plays turns for as long as they are the server's to play. */
export function playAutomaticTurns(match: MatchState, now: number): Change {
  return change(match, now, (draft) => {
    for (let played = 0; played < TURNS_PER_RUN; played++) {
      const by = automaticPlay(draft.match)
      if (!by || !draft.match.turn) return
      const { bot, autopilot } = seatAt(draft.match, draft.match.turn.seat)
      finishTurn(draft, (by === 'autopilot' ? autopilot : bot) ?? 'standard', by)
    }
  })
}
