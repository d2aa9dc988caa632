import { botLevelsOf, chooseMove } from '../bots/bots.ts'
import { DEFAULT_PLAYOUTS, expertPlan } from '../bots/expert.ts'
import { seededRandom } from '../bots/random.ts'
import type { GameId, GameList, IdIn, Match, MatchEvent, Move, Options, Served } from '../client/types.ts'
import { Catalogue } from '../games/catalogue.ts'
import { blankMatch } from '../match/create.ts'
import { change } from '../match/draft.ts'
import { seatAt } from '../match/state.ts'
import { beginTurn } from '../match/turns.ts'
import { type BotLevel, botLevelSchema } from '../protocol/games.ts'
import type { Match as AnyMatch } from '../protocol/matches.ts'
import { copyOf } from './copy.ts'
import { LocalMatch } from './local-match.ts'
import { invalid, RuleError } from './rule-error.ts'
import { type AnyEvent, knowledgeIn } from './seen.ts'
import { type Dealing, dealMatch, findGame, NO_SECRETS, type Play, planMatch } from './steps.ts'

export interface Setup<Id extends IdIn<Games> = GameId, Games extends GameList = Served> extends Dealing {
  game: Id
  options?: Partial<Options<Id, Games>>
}

/** What `postcard arena` takes as a file's default export. `events` are those that its seat has seen. */
export type Bot<Id extends IdIn<Games> = GameId, Games extends GameList = Served> = (
  match: Match<Id, Games>,
  events: Iterable<MatchEvent<Games>>,
) => Play<Id, Games> | Promise<Play<Id, Games>>

export type BuiltInBot<Games extends GameList = Served> = <Id extends GameId<Games>>(
  match: Match<Id, Games>,
  events?: Iterable<MatchEvent<Games>>,
) => Move<Id, Games>

export interface Engine<Games extends GameList = Served> {
  /**
   * Deals a match. It throws a `RuleError` for whatever a server would refuse.
   *
   * @example
   * const match = newMatch({ game: 'kings-corners', options: { maxDeals: 1 }, seats: 2, seed: 'first' })
   * while (match.turn) match.play(bot('standard')(match.view(match.turn.seat)))
   * console.log(match.result)
   */
  newMatch<Id extends GameId<Games>>(setup: Setup<Id, Games>): LocalMatch<Id, Games>
  /**
   * Makes a match that looks the same from this seat, with the cards that it cannot see dealt by `seed`. Given the
   * seat's `events`, it also keeps to what the seat has seen earlier in the deal.
   *
   * @example
   * const wins = imagine(match, 1).play('end').playOut().winners.includes(match.you.seat)
   */
  imagine<Id extends GameId<Games>>(
    match: Match<Id, Games> & { game: Id },
    seed?: string | number,
    events?: Iterable<MatchEvent<Games>>,
  ): LocalMatch<Id, Games>
  /** A built-in bot, which gives one move at a time. The same `seed` and the same view give the same move. */
  bot(level: BotLevel, settings?: { seed?: string | number; playouts?: number }): BuiltInBot<Games>
}

function imagine<Id extends IdIn<Games>, Games extends GameList>(
  games: Catalogue,
  match: AnyMatch,
  seed: string | number,
  events: Iterable<AnyEvent>,
): LocalMatch<Id, Games> {
  const knowledge = knowledgeIn(match, events)
  const game = findGame(games, match.game, match.rulesVersion)
  if (!game.expert) throw invalid(`${game.name} cannot be imagined: it has no expert to deal the unseen cards.`)
  const position = game.expert.sampler(knowledge)(seededRandom(`imagine:${seed}`))
  const plan = planMatch(game, { options: knowledge.view.options, seats: match.seats.length, seed })
  const begun = change(blankMatch(plan, NO_SECRETS, 0), 0, (draft) => {
    Object.assign(draft.match, { status: 'active', position })
    // A view does not tell in which order seats went out, so they tie.
    for (const { seat, out } of match.seats) seatAt(draft.match, seat).out = out && { reason: out, order: 0 }
    if (match.you) {
      const { seat, hand, privateView, legalMoves, ...ownSettings } = match.you
      Object.assign(seatAt(draft.match, seat), ownSettings)
    }
    beginTurn(game, draft, game.turn(position))
  })
  const { version, lastEvent } = match
  return new LocalMatch(game, { match: { ...begun.match, version, lastEvent }, events: [] })
}

function chooseAs(
  games: Catalogue,
  level: BotLevel,
  { seed = '', playouts = DEFAULT_PLAYOUTS }: { seed?: string | number; playouts?: number },
  match: AnyMatch,
  events: Iterable<AnyEvent>,
): object | null {
  const knowledge = knowledgeIn(match, level === 'expert' ? events : [])
  const { view, turnSeat } = knowledge
  const game = findGame(games, match.game, match.rulesVersion)
  if (!botLevelsOf(game).includes(level)) throw invalid(`${game.name} has no ${level} bot.`)
  if (turnSeat !== view.seat) throw new RuleError({ code: 'not-your-turn', detail: `It is seat ${turnSeat}’s turn.` })
  const random = seededRandom(`${seed}:${match.version}:${view.hand}`)
  if (level !== 'expert') return chooseMove(level, game, view, random)
  return expertPlan(game, knowledge, random, playouts)[0] ?? null
}

/**
 * The engine for a list of games of your own. It throws if a server would refuse the list.
 *
 * @example
 * const { newMatch, imagine, bot } = engineFor(games)
 */
export function engineFor<Games extends GameList>(list: Games): Engine<Games> {
  const games = new Catalogue(list)
  return {
    newMatch(setup) {
      const game = findGame(games, setup.game)
      return new LocalMatch(game, dealMatch(game, setup))
    },
    imagine: (match, seed = Math.random(), events = []) => imagine(games, match, seed, events),
    bot(level, settings = {}) {
      if (!botLevelSchema.safeParse(level).success)
        throw invalid(`The levels are ${botLevelSchema.options.join(', ')}.`)
      return (match, events = []) => copyOf(chooseAs(games, level, settings, match, events))
    },
  }
}
