import { excerpt } from '../cards/quote.ts'
import { findGame } from '../games/registry.ts'
import type { Result } from '../protocol/matches.ts'
import type { MatchRecord } from '../protocol/record.ts'
import { blankMatch, checkMatchRequest } from './create.ts'
import { type Draft, draftOf } from './draft.ts'
import { putOut } from './ending.ts'
import { deal, playMove } from './play.ts'
import { openSeat } from './seats.ts'
import { gameOf } from './state.ts'
import { viewOfSeat } from './turns.ts'

export type Replay = { ok: true; result: Result | null } | { ok: false; check: 'format' | 'moves'; detail: string }

const NO_CLOCK = { turnSeconds: null, maxTimeouts: 1, vacationSeconds: 0 }

function replayMove(draft: Draft, { seat, notation, by }: MatchRecord['moves'][number]): string | null {
  const { match } = draft
  if (!match.turn) return 'The match was already over.'
  if (match.turn.seat !== seat) return `It was the turn of seat ${match.turn.seat}, not seat ${seat}.`
  const game = gameOf(match)
  const parsed = game.parseMove(notation)
  if (!parsed.ok) return parsed.detail
  const illegal = game.check(viewOfSeat(match, seat), parsed.move)
  if (!illegal) playMove(draft, seat, parsed.move, by)
  return illegal?.detail ?? null
}

function replaySteps(draft: Draft, { moves, outs }: MatchRecord): string | null {
  const { match } = draft
  let outsDone = 0
  for (let played = 0; played <= moves.length; played++) {
    for (let out = outs[outsDone]; out?.afterMoves === played; out = outs[++outsDone]) {
      const seat = match.seats[out.seat]
      if (!match.turn || seat?.kind !== 'player' || seat.out)
        return `Seat ${out.seat} could not go out after move ${played}.`
      putOut(draft, out.seat, out.reason)
    }
    const move = moves[played]
    const fault = move && replayMove(draft, move)
    if (fault) return `Move ${played + 1}, "${excerpt(move.notation)}": ${fault}`
  }
  return outsDone < outs.length ? 'The seats that went out are not listed in the order of the moves.' : null
}

/** Plays a record's moves from its seed, by the same functions as the server, and gives the result that follows. */
export function replayRecord(record: MatchRecord): Replay {
  const { id, game, options, practice, fairness, rulesVersion } = record
  const fixed = { title: null, visibility: 'private', autoStart: false, clock: NO_CLOCK } as const
  const rules = findGame(game, rulesVersion)
  if (!rules && findGame(game)) {
    const detail = `Version ${rulesVersion} of the rules is not known to this version of Postcard.`
    return { ok: false, check: 'format', detail }
  }
  const request = checkMatchRequest({ ...fixed, game, options, practice, seats: record.seats.length, bots: [] }, rules)
  if (!request.ok) return { ok: false, check: 'format', detail: request.detail }
  if (record.result === null && record.moves.length + record.outs.length === 0) return { ok: true, result: null }
  const seats = record.seats.map(({ kind, bot }, seat) => ({
    ...openSeat(),
    kind,
    bot,
    entropy: fairness.entropy[seat] ?? '',
  }))
  const secrets = { seed: fairness.seed, botSeed: '', inviteCode: '' }
  const draft = draftOf(
    blankMatch({ id, rulesVersion, settings: request.value.settings, seats, host: 0 }, secrets, 0),
    0,
  )
  deal(draft)
  const fault = replaySteps(draft, record)
  return fault ? { ok: false, check: 'moves', detail: fault } : { ok: true, result: draft.match.result }
}
