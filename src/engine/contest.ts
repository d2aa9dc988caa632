import { DEFAULT_PLAYOUTS } from '../bots/expert.ts'
import type { Match, MatchEvent } from '../client/types.ts'
import type { Game } from '../games/game.ts'
import { finishTurn, playExpertTurn } from '../match/automatic.ts'
import { type Change, change } from '../match/draft.ts'
import { isOwnEvent } from '../match/event-view.ts'
import type { LoggedEvent, MatchState } from '../match/state.ts'
import type { BotLevel } from '../protocol/games.ts'
import { dealMatch, eventsFor, playInput, viewFor } from './steps.ts'

export { DEFAULT_PLAYOUTS }

/** A built-in level, or someone's function, which may give anything. */
export type Entrant = BotLevel | ((match: Match, events: Iterable<MatchEvent>) => unknown)

export interface Contest {
  game: Game
  options: object
  /** One for each seat. */
  entrants: Entrant[]
  playouts: number
  /** Reads a clock, in milliseconds. */
  clock(): number
  /** Hears each question before a function is asked it, and null once its answer has been played. */
  onQuestion?(question: Question | null): void
}

/** Enough to set the position up again, taken with the earlier questions of its match. */
export interface Question {
  seed: string
  entrant: number
  seat: number
  /** Whether it is the first of its match. */
  isFirst: boolean
  /** The moves since the question before, in notation. */
  played: string[]
}

export interface DealOutcome {
  /** For each entrant, its share of the wins, over all the seatings. A draw is shared by all. */
  shares: number[]
  /** For each entrant, the time of each of its turns. */
  turnTimes: number[][]
}

/** A built-in bot plays through the server's own code, and so exactly as it does there. */
function playBuiltIn({ game, playouts }: Contest, level: BotLevel, match: MatchState, log: LoggedEvent[]): Change {
  if (level !== 'expert') return change(match, 0, (draft) => finishTurn(game, draft, level, 'bot'))
  const thisDeal = log.slice(match.dealEvent).map(({ raw }) => raw)
  return playExpertTurn(game, match, thisDeal, playouts, 0)
}

/** They are worded only if the bot looks at them. */
function seenBy(game: Game, match: MatchState, log: LoggedEvent[], seat: number): Iterable<MatchEvent> {
  return { [Symbol.iterator]: () => eventsFor(game, match, log.slice(0, match.lastEvent), seat).values() }
}

function notationIn(game: Game, events: LoggedEvent[]): string[] {
  return events.flatMap(({ raw }) =>
    !isOwnEvent(game, raw) && raw.type === 'move.made' ? game.formatMove(raw.move) : [],
  )
}

/** Entrant number `shift` has seat 0. Gives the entrants that won. */
async function playSeating(contest: Contest, seed: string, shift: number, turnTimes: number[][]): Promise<number[]> {
  const { game, options, entrants, clock } = contest
  const entrantIn = (seat: number): number => (seat + shift) % entrants.length
  const dealt = dealMatch(game, { options, seats: entrants.length, seed })
  const log = dealt.events
  let match = { ...dealt.match, botSeed: `${seed}:${shift}` }
  let [told, turnBegan] = [0, clock()]
  while (match.turn) {
    const { seat, number } = match.turn
    const entrant = entrantIn(seat)
    const player = entrants[entrant] ?? 'standard'
    let step: Change
    if (typeof player === 'string') step = playBuiltIn(contest, player, match, log)
    else {
      contest.onQuestion?.({ seed, entrant, seat, played: notationIn(game, log.slice(told)), isFirst: told === 0 })
      told = log.length
      step = playInput(game, match, await player(viewFor(game, match, seat), seenBy(game, match, log, seat)))
      contest.onQuestion?.(null)
    }
    match = step.match
    log.push(...step.events)
    if (match.turn?.number === number) continue
    const now = clock()
    turnTimes[entrant]?.push(now - turnBegan)
    turnBegan = now
  }
  return (match.result?.winners.length ? match.result.winners : [...entrants.keys()]).map(entrantIn)
}

/** Plays one seed once with each entrant in each seat, so that the luck of the cards cancels. */
export async function playDeal(contest: Contest, seed: string): Promise<DealOutcome> {
  const { entrants } = contest
  const shares = entrants.map(() => 0)
  const turnTimes = entrants.map((): number[] => [])
  for (const shift of entrants.keys()) {
    const winners = await playSeating(contest, seed, shift, turnTimes)
    for (const entrant of winners) shares[entrant] = (shares[entrant] ?? 0) + 1 / winners.length / entrants.length
  }
  return { shares, turnTimes }
}
