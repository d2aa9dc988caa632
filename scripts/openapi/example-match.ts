import type { Game } from '../../src/games/game.ts'
import { kingsCorners } from '../../src/games/kings-corners/game.ts'
import { checkMatchRequest, createMatch, newMatchOf } from '../../src/match/create.ts'
import type { Change } from '../../src/match/draft.ts'
import { resign } from '../../src/match/ending.ts'
import { playMoves, previewMoves, readMoves } from '../../src/match/moves.ts'
import { recordOf } from '../../src/match/record.ts'
import { join } from '../../src/match/seating.ts'
import type { MatchState } from '../../src/match/state.ts'
import { createMatchBodySchema } from '../../src/protocol/match-requests.ts'
import type { MatchRecord } from '../../src/protocol/record.ts'
import type { Outcome } from '../../src/protocol/refusal.ts'

const AT_HOME = { revision: 1, awayUntil: null, awayChangedAt: 0, deleted: false, bot: false, suspended: false }

export const EXAMPLE_GAME: Game = kingsCorners
export const ADA = { ...AT_HOME, id: 'p_example-ada', name: 'Ada' }
export const CREATED_AT = Date.UTC(2026, 11, 1, 9)

const BEN = { ...AT_HOME, id: 'p_example-ben', name: 'Ben' }
const HOUR = 3_600_000
// Ada's hand, Ben's hand and the north side, so that the move in the request examples is legal.
const DECK = '7H 2C 9C 4D JD 5S QS 3C 10C 6D 2H 9H AS 4S 8S'.split(' ')

export interface ExampleMatch {
  created: Change
  started: Change
  previewed: { match: MatchState; applied: number }
  played: Change
  record: MatchRecord
}

function valueIn<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new Error(`The example match was refused: ${outcome.detail}`)
  return outcome.value
}

/** Plays a short practice match by the real rules, so that no example can drift from them. */
export function playExampleMatch(): ExampleMatch {
  const body = { game: EXAMPLE_GAME.id, practice: { seed: 'example', firstSeat: 0, deck: DECK } }
  const founding = newMatchOf(
    EXAMPLE_GAME,
    'm_example',
    valueIn(checkMatchRequest(EXAMPLE_GAME, createMatchBodySchema.parse(body))),
    ADA,
  )
  const created = createMatch(
    EXAMPLE_GAME,
    founding,
    { seed: '', botSeed: '', inviteCode: 'q3Zk8sJ1xT0aWm5c' },
    CREATED_AT,
  )
  const started = valueIn(join(EXAMPLE_GAME, created.match, BEN, {}, CREATED_AT + HOUR))
  const moves = valueIn(readMoves(EXAMPLE_GAME, { moves: ['play 7H N', 'end'] }))
  const previewed = valueIn(previewMoves(EXAMPLE_GAME, started.match, 0, moves, CREATED_AT + 2 * HOUR))
  const played = valueIn(playMoves(EXAMPLE_GAME, started.match, 0, moves, CREATED_AT + 2 * HOUR))
  const resigned = valueIn(resign(EXAMPLE_GAME, played.match, 1, CREATED_AT + 3 * HOUR))
  const log = [created, started, played, resigned].flatMap(({ events }) => events)
  return { created, started, previewed, played, record: valueIn(recordOf(EXAMPLE_GAME, resigned.match, log)) }
}
