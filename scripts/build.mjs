// Plain JavaScript, because installing from git runs this on whichever Node the user has.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { parse as parseToml } from 'smol-toml'
import { assets, specAsJson } from './build/assets.mjs'
import { screenPaths } from './build/web.mjs'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

/** What `postcard serve` needs to know of wrangler.toml. */
function workerSettings() {
  const config = parseToml(readFileSync('wrangler.toml', 'utf8'))
  return {
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    vars: config.vars,
    objects: config.durable_objects.bindings.map(({ name, class_name }) => ({ binding: name, className: class_name })),
  }
}

rmSync('dist/worker', { recursive: true, force: true })
mkdirSync('dist/worker', { recursive: true })
const { index, bytes } = await assets()
writeFileSync('dist/worker/assets.bin', bytes)
writeFileSync(
  'dist/assets.js',
  `export { default as ASSET_BYTES } from './worker/assets.bin'
export const ASSETS = ${JSON.stringify(index)}
export const SCREEN_PATHS = [${await screenPaths()}]
`,
)
writeFileSync('dist/openapi.json', specAsJson())
writeFileSync('dist/worker.json', JSON.stringify(workerSettings()))

const common = { bundle: true, format: 'esm', logLevel: 'warning' }
const results = await Promise.allSettled([
  build({
    ...common,
    entryPoints: ['src/worker.ts'],
    outdir: 'dist',
    // What is loaded by `import()` then costs the Worker's start nothing, not even its parsing.
    splitting: true,
    chunkNames: 'worker/[name]-[hash]',
    target: 'es2024',
    conditions: ['workerd', 'worker'],
    external: ['cloudflare:*', '*.bin'],
    minify: true,
  }),
  build({
    ...common,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/cli.js',
    platform: 'node',
    target: 'node20',
    external: ['workerd'],
    // Bundled CommonJS packages call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'\nconst require = makeRequire(import.meta.url)",
    },
  }),
])

// esbuild has already printed the errors.
if (results.some(({ status }) => status === 'rejected')) process.exitCode = 1
