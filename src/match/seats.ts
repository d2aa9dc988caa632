import type { BotLevel } from '../protocol/games.ts'
import type { Profile, SeatState } from './state.ts'

export function openSeat(): SeatState {
  return {
    kind: 'open',
    player: null,
    name: null,
    bot: null,
    out: null,
    timeouts: 0,
    entropy: '',
    autoForced: false,
    autopilot: null,
    profileRevision: 0,
    awayUntil: null,
    vacationUsed: 0,
    messages: 0,
    lastMessage: 0,
  }
}

export function playerSeat({ id, name, revision, awayUntil }: Profile): SeatState {
  return { ...openSeat(), kind: 'player', player: id, name, profileRevision: revision, awayUntil }
}

export function botSeat(level: BotLevel): SeatState {
  return { ...openSeat(), kind: 'bot', bot: level, name: `${level.charAt(0).toUpperCase()}${level.slice(1)} bot` }
}

export function isFilled(seat: SeatState): boolean {
  return seat.kind === 'player' || seat.kind === 'bot'
}
