import { seedFromText } from '../../src/cards/shuffle.ts'
import type { Game } from '../../src/games/game.ts'
import { automaticLevel, finishTurn, playExpertTurn } from '../../src/match/automatic.ts'
import { createMatch } from '../../src/match/create.ts'
import { change } from '../../src/match/draft.ts'
import { botSeat } from '../../src/match/seats.ts'
import type { RawEvent, Settings } from '../../src/match/state.ts'
import type { BotLevel } from '../../src/protocol/games.ts'

export interface Contest {
  game: Game
  settings: Settings
  levels: BotLevel[]
  playouts: number
}

export interface DealOutcome {
  /** For each entrant, its share of the wins, over all the seatings. A draw is shared by all. */
  shares: number[]
  /** For each entrant, the CPU time of each of its turns, in milliseconds. */
  turnTimes: number[][]
}

/** Plays one seed through the server's own match code, once with each entrant in each seat, so that its luck cancels. */
export function playDeal({ game, settings, levels, playouts }: Contest, seed: string): DealOutcome {
  const shares = levels.map(() => 0)
  const turnTimes = levels.map((): number[] => [])
  for (let shift = 0; shift < levels.length; shift++) {
    const entrantIn = (seat: number): number => (seat + shift) % levels.length
    const seats = [...levels.slice(shift), ...levels.slice(0, shift)].map(botSeat)
    const secrets = { seed: seedFromText(seed), botSeed: `${seed}:${shift}`, inviteCode: '' }
    let { match, events } = createMatch(
      game,
      { id: seed, rulesVersion: game.rulesVersion, settings, seats, host: 0 },
      secrets,
      0,
    )
    let thisDeal: RawEvent[] = []
    for (let level = automaticLevel(game, match); level && match.turn; level = automaticLevel(game, match)) {
      for (const { raw } of events) {
        if (raw.type === 'deal.started') thisDeal = []
        else thisDeal.push(raw)
      }
      const [times, playing, before] = [turnTimes[entrantIn(match.turn.seat)], level, process.cpuUsage()]
      ;({ match, events } =
        playing === 'expert'
          ? playExpertTurn(game, match, thisDeal, playouts, 0)
          : change(match, 0, (draft) => finishTurn(game, draft, playing, 'bot')))
      const { user, system } = process.cpuUsage(before)
      times?.push((user + system) / 1000)
    }
    const winners = match.result?.winners.length ? match.result.winners : [...levels.keys()]
    for (const entrant of winners.map(entrantIn))
      shares[entrant] = (shares[entrant] ?? 0) + 1 / winners.length / levels.length
  }
  return { shares, turnTimes }
}
