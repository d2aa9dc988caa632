import { resolve } from 'node:path'

export const SERVED = 'src/games/served.ts'

/** Leaves the list of games out of a bundle, which imports it from `path`. Other games can then be put there. */
export const gamesApart = (path) => ({
  name: 'games-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /\/served\.ts$/ }, (asked) =>
      asked.kind !== 'entry-point' && resolve(asked.resolveDir, asked.path) === resolve(SERVED)
        ? { path, external: true }
        : null,
    ),
})
