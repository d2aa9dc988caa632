import { seededRandom } from '../bots/random.ts'
import { Catalogue } from '../games/catalogue.ts'
import { shuffled } from '../games/expert.ts'
import type { Game } from '../games/game.ts'
import { shapesOf } from '../games/move-shapes.ts'
import { failureOf, GameCheckError } from './game-check-error.ts'
import { LOOK_RULES } from './look-rules.ts'
import { faultOfExamples, MOVE_RULES } from './move-rules.ts'
import { eventsOf, type Played, type Ply, randomMatch, typeOf } from './random-play.ts'
import type { Rule, Statement } from './rule.ts'
import { SECRET_RULES } from './secret-rules.ts'
import { STATE_RULES } from './state-rules.ts'

export { GameCheckError, type Trail } from './game-check-error.ts'

export interface CheckSettings {
  /** How many random matches to play. Default: 24, or fewer if they are long. */
  matches?: number
  /** Plays just the match that a failure has named. */
  seed?: string
}

/** What the matches reached. What they did not reach has not been checked. */
export interface Coverage {
  matches: number
  moves: number
  /** How often each type of move was played, and each type of event given. The game's own are listed even at 0. */
  reached: Record<string, number>
}

const RULES = [...STATE_RULES, ...MOVE_RULES, ...SECRET_RULES, ...LOOK_RULES]
const [FEWEST_MATCHES, MOST_MATCHES, ENOUGH_MOVES] = [4, 24, 3000]
const SAMPLED = 6
const MOST_SEARCHED = 200

const MANUAL: Statement = {
  rule: 'The rules open with the game’s name, and their examples of moves are right.',
  advice: 'Begin `rules` with "# Name". Where a table’s row has `notation` and then `{JSON}`, they must be one move.',
}

function checkManual(game: Game): void {
  const heading = game.rules.trimStart().split(/\r?\n/, 1)[0]
  const fault = heading === `# ${game.name}` ? faultOfExamples(game) : `They begin with "${heading}".`
  if (fault) throw new GameCheckError(game, MANUAL, fault, null)
}

/** The first and the last move, the first of each type with each kind of outcome, the move after that, and a few more. */
function sampleOf({ trail, plies }: Played): Set<Ply | undefined> {
  const kindOf = ({ move, after }: Ply): string =>
    `${typeOf(move)} ${[...new Set(after.events.map(({ raw }) => raw.type))]}`
  const firsts = new Map(plies.toReversed().map((ply) => [kindOf(ply), ply.index]))
  return new Set([
    plies.at(-1),
    ...[...firsts.values()].flatMap((index) => plies.slice(index, index + 2)),
    ...shuffled(plies, seededRandom(trail.seed)).slice(0, SAMPLED),
  ])
}

function failureAt(game: Game, played: Played, ply: Ply, rule: Rule): GameCheckError | null {
  const { trail } = played
  const trailSoFar = (): typeof trail => ({ ...trail, moves: trail.moves.slice(0, ply.index + 1) })
  try {
    const seen = rule.check({ ...ply, game, played, random: seededRandom(`${trail.seed}:${ply.index}`) })
    return seen ? new GameCheckError(game, rule, seen, trailSoFar()) : null
  } catch (error) {
    return failureOf(game, error, trailSoFar())
  }
}

function checkMatch(game: Game, played: Played): void {
  const sample = sampleOf(played)
  for (const ply of played.plies) {
    for (const rule of RULES) {
      const failure = (rule.always || sample.has(ply)) && failureAt(game, played, ply, rule)
      if (!failure) continue
      // A shorter way to the same fault is easier to follow.
      for (const earlier of played.plies.slice(0, Math.min(ply.index, MOST_SEARCHED))) {
        const sooner = failureAt(game, played, earlier, rule)
        if (sooner) throw sooner
      }
      throw failure
    }
  }
}

/**
 * Plays random matches by the server's own code, and holds the game to all that Postcard promises its players. It throws
 * a `GameCheckError` at the first rule that is broken. Every run plays the same matches, and it needs no test runner.
 *
 * @example
 * test('Hearts keeps Postcard’s rules', () => checkGame(hearts))
 */
export function checkGame(game: Game, { matches, seed }: CheckSettings = {}): Coverage {
  if (matches !== undefined && !(Number.isInteger(matches) && matches >= 1))
    throw new Error(`matches must be a whole number from 1, not ${matches}.`)
  new Catalogue([game])
  checkManual(game)
  const own = [...shapesOf(game.schemas.move).map(({ verb }) => verb), ...game.events.map(({ type }) => type)]
  const coverage: Coverage = { matches: 0, moves: 0, reached: Object.fromEntries(own.map((type) => [type, 0])) }
  while (coverage.matches < (seed === undefined ? (matches ?? MOST_MATCHES) : 1)) {
    if (matches === undefined && coverage.matches >= FEWEST_MATCHES && coverage.moves >= ENOUGH_MOVES) break
    const played = randomMatch(game, seed ?? `${game.id} ${coverage.matches}`)
    checkMatch(game, played)
    coverage.matches += 1
    coverage.moves += played.plies.length
    for (const type of [
      ...played.plies.map(({ move }) => typeOf(move)),
      ...eventsOf(played).map(({ raw }) => raw.type),
    ])
      coverage.reached[String(type)] = (coverage.reached[String(type)] ?? 0) + 1
  }
  return coverage
}
