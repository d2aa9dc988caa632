import { botLevelsOf } from '../bots/bots.ts'
import type { Game } from '../games/game.ts'
import type { BotLevel } from '../protocol/games.ts'
import { type Refusal, refuseField } from '../protocol/refusal.ts'
import type { Profile, SeatState } from './state.ts'

export function openSeat(): SeatState {
  return {
    kind: 'open',
    player: null,
    name: null,
    bot: null,
    botAccount: false,
    out: null,
    timeouts: 0,
    entropy: '',
    autoForced: false,
    autopilot: null,
    profileRevision: 0,
    awayUntil: null,
    vacationUsed: 0,
    bankUsed: 0,
    bankDraw: null,
    turns: { onTime: 0, missed: 0 },
    muted: false,
    blocked: [],
    messages: 0,
    lastMessage: 0,
    readThrough: 0,
    lastMoved: 0,
  }
}

export function playerSeat({ id, name, revision, awayUntil, bot }: Profile): SeatState {
  return { ...openSeat(), kind: 'player', player: id, name, botAccount: bot, profileRevision: revision, awayUntil }
}

export function reservedSeat(profile: Profile): SeatState {
  return { ...playerSeat(profile), kind: 'reserved' }
}

export function botSeat(level: BotLevel): SeatState {
  return { ...openSeat(), kind: 'bot', bot: level, name: `${level.charAt(0).toUpperCase()}${level.slice(1)} bot` }
}

export function checkBots(game: Game, levels: BotLevel[], pointer: string): Refusal | null {
  const missing = levels.find((level) => !botLevelsOf(game).includes(level))
  return missing ? refuseField(pointer, `${game.name} has no ${missing} bot.`) : null
}

export function isFilled(seat: Pick<SeatState, 'kind'>): boolean {
  return seat.kind === 'player' || seat.kind === 'bot'
}

/** Whether another person is still in the match. */
export function isAgainstPerson(seats: readonly { kind: SeatState['kind']; out: unknown }[], seat: number): boolean {
  return seats.some(({ kind, out }, other) => other !== seat && kind === 'player' && !out)
}
