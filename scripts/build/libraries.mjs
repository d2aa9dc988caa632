import { rmSync } from 'node:fs'
import { build } from 'esbuild'
import { SERVED } from './games-apart.mjs'

const LIBRARY = {
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  target: 'es2022',
  external: ['zod'],
  logLevel: 'warning',
}

/** The package's exports. The client is one file; the others share their code, so a program holds each schema once. */
export function buildLibraries() {
  rmSync('dist/shared', { recursive: true, force: true })
  return Promise.all([
    build({ ...LIBRARY, entryPoints: { client: 'src/client/index.ts' } }),
    build({
      ...LIBRARY,
      entryPoints: {
        engine: 'src/engine/index.ts',
        game: 'src/games/index.ts',
        games: SERVED,
        replay: 'src/replay/index.ts',
        testing: 'src/testing/index.ts',
      },
      splitting: true,
      chunkNames: 'shared/[hash]',
    }),
  ])
}
