import { excerpt } from '../cards/quote.ts'
import type { Game } from '../games/game.ts'
import type { MatchRecord } from '../protocol/record.ts'
import { blankMatch, checkMatchRequest } from './create.ts'
import { type Change, change, changeOf, type Draft, draftOf } from './draft.ts'
import { putOut } from './ending.ts'
import { deal, playMove } from './play.ts'
import { cancel } from './seating.ts'
import { openSeat } from './seats.ts'
import { viewOfSeat } from './turns.ts'

/** `replayed` is the match as its record leaves it, with all its events. */
export type Replay = { ok: true; replayed: Change } | { ok: false; check: 'format' | 'moves'; detail: string }

const NO_CLOCK = { turnSeconds: null, maxTimeouts: 1, vacationSeconds: 0, bankSeconds: 0 }

function replayMove(game: Game, draft: Draft, { seat, notation, by }: MatchRecord['moves'][number]): string | null {
  const { match } = draft
  if (!match.turn) return 'The match was already over.'
  if (match.turn.seat !== seat) return `It was the turn of seat ${match.turn.seat + 1}, not seat ${seat + 1}.`
  const parsed = game.parseMove(notation)
  if (!parsed.ok) return parsed.detail
  const illegal = game.check(viewOfSeat(game, match, seat), parsed.move)
  if (!illegal) playMove(game, draft, seat, parsed.move, by)
  return illegal?.detail ?? null
}

function replayOut(game: Game, draft: Draft, { seat, reason, afterMoves }: MatchRecord['outs'][number]): string | null {
  const holder = draft.match.seats[seat]
  if (!draft.match.turn || holder?.kind !== 'player' || holder.out)
    return `Seat ${seat + 1} could not go out after move ${afterMoves}.`
  putOut(game, draft, seat, reason)
  return null
}

/** Plays the moves, and puts the seats out, each at its time. Gives the first fault, if there is one. */
function replaySteps(
  game: Game,
  { moves, outs }: MatchRecord,
  step: (at: string, edit: (draft: Draft) => string | null) => string | null,
): string | null {
  let outsDone = 0
  for (let played = 0; played <= moves.length; played++) {
    for (let out = outs[outsDone]; out?.afterMoves === played; out = outs[++outsDone]) {
      const current = out
      const fault = step(out.at, (draft) => replayOut(game, draft, current))
      if (fault) return fault
    }
    const move = moves[played]
    const fault = move && step(move.at, (draft) => replayMove(game, draft, move))
    if (fault) return `Move ${played + 1}, "${excerpt(move.notation)}": ${fault}`
  }
  return outsDone < outs.length ? 'The seats that went out are not listed in the order of the moves.' : null
}

/** Plays a record's moves from its seed, by the same functions as the server. */
export function replayRecord(game: Game, record: MatchRecord): Replay {
  const { id, options, practice, fairness, rulesVersion } = record
  const fixed = { title: null, visibility: 'private', autoStart: false, clock: NO_CLOCK, rated: false } as const
  const request = checkMatchRequest(game, {
    ...fixed,
    game: game.id,
    options,
    practice,
    seats: record.seats.length,
    bots: [],
  })
  if (!request.ok) return { ok: false, check: 'format', detail: request.detail }
  const seats = record.seats.map(({ kind, bot, botAccount = false, player, name }, seat) => ({
    ...openSeat(),
    ...{ kind, bot, botAccount, player, name },
    entropy: fairness.entropy[seat] ?? '',
  }))
  const secrets = { seed: fairness.seed, botSeed: '', inviteCode: '' }
  const first = record.moves[0] ?? record.outs[0]
  const began = first ? Date.parse(first.at) : 0
  const blank = blankMatch({ id, rulesVersion, settings: request.value.settings, seats, host: 0 }, secrets, began)
  const replayed = change(blank, began, (draft) =>
    record.result === null && !first ? cancel(draft, null) : deal(game, draft),
  )
  const fault = replaySteps(game, record, (at, edit) => {
    const draft = draftOf(replayed.match, Date.parse(at))
    const fault = edit(draft)
    const { match, events } = changeOf(draft)
    replayed.match = match
    replayed.events.push(...events)
    return fault
  })
  return fault ? { ok: false, check: 'moves', detail: fault } : { ok: true, replayed }
}
