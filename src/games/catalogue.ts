import type { ServedGame } from './registry.ts'

/** The games that a server is given. */
export class Catalogue {
  /** Every version of every game. */
  readonly versions: readonly ServedGame[]
  /** The latest version of each game, which new matches get, in the order in which the games were first listed. */
  readonly latest: readonly ServedGame[]

  constructor(versions: readonly ServedGame[]) {
    this.versions = versions
    this.latest = [...new Set(versions.map(({ id }) => id))].map((id) =>
      versions.filter((game) => game.id === id).reduce((a, b) => (b.rulesVersion > a.rulesVersion ? b : a)),
    )
  }

  /** Without `rulesVersion`, it finds the latest. */
  find(id: string, rulesVersion?: number): ServedGame | undefined {
    return rulesVersion === undefined
      ? this.latest.find((game) => game.id === id)
      : this.versions.find((game) => game.id === id && game.rulesVersion === rulesVersion)
  }

  /** The rules that a match was created with. */
  of(match: { game: string; rulesVersion: number }): ServedGame {
    const game = this.find(match.game, match.rulesVersion)
    if (!game) throw new Error(`Version ${match.rulesVersion} of ${match.game} is not in the catalogue.`)
    return game
  }
}
