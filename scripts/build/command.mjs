import { build } from 'esbuild'
import { gamesApart } from './games-apart.mjs'
import { rulesBuild } from './web.mjs'

/** The command, and in dist/kit what it needs to serve other games: their builder, and the browser's rules without any. */
export function buildCommand() {
  return Promise.all([
    build({
      entryPoints: { cli: 'src/cli/main.ts', 'kit/builder': 'scripts/build/given-games.mjs' },
      outdir: 'dist',
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      external: ['esbuild', 'workerd'],
      // Bundled CommonJS packages call `require` for Node's own modules.
      banner: {
        js: "import { createRequire as makeRequire } from 'node:module'\nconst require = makeRequire(import.meta.url)",
      },
      logLevel: 'warning',
    }),
    build({
      ...rulesBuild({ isDev: true }),
      entryPoints: ['src/web/rules/index.ts', 'src/web/rules/zod-without-eval.ts'],
      outdir: 'dist/kit/rules',
      external: ['zod'],
      plugins: [gamesApart('postcard:served')],
      sourcemap: false,
      write: true,
    }),
  ])
}
