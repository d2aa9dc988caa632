import type { Game } from '../games/game.ts'
import type { StartBody } from '../protocol/match-requests.ts'
import { accept, notFound, type Outcome, type Refusal, refuse, refuseField } from '../protocol/refusal.ts'
import { type Change, change, unchanged } from './draft.ts'
import { deal } from './play.ts'
import { noBotsIfRated } from './rated.ts'
import { cancel, notWaiting, sit } from './seating.ts'
import { botSeat, checkBots, openSeat } from './seats.ts'
import { type MatchState, seatAt, seatOf } from './state.ts'

const BARRED_KEPT = 100

/** The player who may start the match, cancel it and free its seats. */
export function hostOf(match: MatchState): string | null {
  return match.organiser ? match.organiser.player : seatAt(match, match.host).player
}

function checkHost(match: MatchState, player: string | null, deed: string): Refusal | null {
  if (player !== null && player === hostOf(match)) return null
  return refuse(
    'not-host',
    `Only ${match.organiser ? 'the organiser' : `the host, in seat ${match.host + 1},`} can ${deed}.`,
  )
}

function checkFull(match: MatchState, { fillWith }: StartBody): Refusal | null {
  const missing = match.seats.findIndex(({ kind }) => kind === 'reserved' || (kind === 'open' && !fillWith))
  if (missing < 0) {
    const hasPlayer = match.seats.some(({ kind }) => kind === 'player')
    return hasPlayer ? null : refuse('match-not-full', 'Bots cannot play alone: wait for a player.')
  }
  const why =
    seatAt(match, missing).kind === 'open'
      ? 'is open: wait for a player, or send fillWith for a bot'
      : 'is reserved, and not yet accepted'
  return refuse('match-not-full', `Seat ${missing + 1} ${why}.`)
}

export function start(
  game: Game,
  match: MatchState,
  player: string | null,
  body: StartBody,
  now: number,
): Outcome<Change> {
  const { entropy, fillWith } = body
  const notHost = checkHost(match, player, 'start the match')
  if (notHost) return notHost
  if (entropy && match.organiser) return refuseField('/entropy', 'An organiser has no part in the shuffle.')
  if (fillWith && match.rated) return noBotsIfRated('/fillWith')
  if (match.status === 'cancelled') return notWaiting(match)
  if (match.status !== 'waiting') return accept(unchanged(match))
  const refusal = (fillWith && checkBots(game, [fillWith], '/fillWith')) ?? checkFull(match, body)
  if (refusal) return refusal
  return accept(
    change(match, now, (draft) => {
      if (entropy) seatAt(draft.match, match.host).entropy = entropy
      for (const [index, { kind }] of match.seats.entries()) {
        if (kind === 'open' && fillWith) sit(draft, index, botSeat(fillWith))
      }
      deal(game, draft)
    }),
  )
}

export function callOff(match: MatchState, player: string | null, now: number): Outcome<Change> {
  const notHost = checkHost(match, player, 'cancel the match')
  if (notHost) return notHost
  if (match.status === 'cancelled') return accept(unchanged(match))
  return match.status === 'waiting'
    ? accept(change(match, now, (draft) => cancel(draft, 'called-off')))
    : notWaiting(match)
}

/** Opens a seat, and bars its player. The codes change too, since that player could pass them on. */
export function freeSeat(
  match: MatchState,
  player: string | null,
  { seat, heldBy, newInviteCode }: { seat: number; heldBy: string | undefined; newInviteCode: string },
  now: number,
): Outcome<Change> {
  const notHost = checkHost(match, player, 'free a seat')
  if (notHost) return notHost
  const holder = match.seats[seat]
  if (!holder) return notFound('seat')
  if (match.status !== 'waiting') return notWaiting(match)
  if (seat === seatOf(match, player)) return refuseField('/seat', 'That is your own. Cancel the match instead.')
  if (holder.kind === 'open') return accept(unchanged(match))
  if (heldBy !== undefined && heldBy !== holder.player)
    return refuse('stale-version', 'That seat has changed hands.', { version: match.version })
  return accept(
    change(match, now, (draft) => {
      draft.match.seats[seat] = openSeat()
      draft.match.inviteCode = newInviteCode
      if (holder.player !== null) draft.match.barred = [...match.barred, holder.player].slice(-BARRED_KEPT)
      const hadAccepted = holder.kind === 'player' || undefined
      draft.rawEvents.push({ type: 'seat.left', seat, player: holder.player, wasFreed: true, hadAccepted })
    }),
  )
}
