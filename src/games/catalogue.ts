import { faultsOf } from './catalogue-faults.ts'
import type { Game } from './game.ts'

/**
 * The games that a server is given. If they cannot be served, it throws an error that lists every fault.
 *
 * @example
 * const worker = createWorker(new Catalogue([kingsCorners, royalTowers]))
 */
export class Catalogue {
  /** Every version of every game. */
  readonly versions: readonly Game[]
  /** The latest version of each game, which new matches get, in the order in which the games were first listed. */
  readonly latest: readonly Game[]
  /** The types of event that the games add. Two games may each give one type a meaning of their own. */
  readonly eventTypes: readonly string[]

  constructor(versions: readonly Game[]) {
    const faults = faultsOf(versions)
    if (faults.length > 0) throw new Error(['These games cannot be served.', ...faults].join('\n'))
    this.versions = versions
    this.eventTypes = [...new Set(versions.flatMap(({ events }) => events.map(({ type }) => type)))]
    this.latest = [...new Set(versions.map(({ id }) => id))].map((id) =>
      versions.filter((game) => game.id === id).reduce((a, b) => (b.rulesVersion > a.rulesVersion ? b : a)),
    )
  }

  /** Without `rulesVersion`, it finds the latest. */
  find(id: string, rulesVersion?: number): Game | undefined {
    return rulesVersion === undefined
      ? this.latest.find((game) => game.id === id)
      : this.versions.find((game) => game.id === id && game.rulesVersion === rulesVersion)
  }

  /** The rules that a match was created with. */
  of(match: { game: string; rulesVersion: number }): Game {
    const game = this.find(match.game, match.rulesVersion)
    if (!game) throw new Error(`Version ${match.rulesVersion} of ${match.game} is not in the catalogue.`)
    return game
  }

  /** What a notification says of a match's game. A list of matches may hold one whose game is no longer served. */
  wordsFor(match: { game: string; rulesVersion: number; options: object }): {
    gameName: string
    gameLength: string | null
  } {
    const game = this.find(match.game, match.rulesVersion)
    return { gameName: game?.name ?? match.game, gameLength: game?.describeLength(match.options) ?? null }
  }
}
