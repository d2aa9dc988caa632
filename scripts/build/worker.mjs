import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { build } from 'esbuild'
import { parse as parseToml } from 'smol-toml'
import { gamesApart, SERVED } from './games-apart.mjs'
import { sourceLines } from './source-lines.mjs'
import { write } from './write.mjs'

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

/** The index of files is a module of its own, so that a change to the web table needs no new Worker. */
const indexApart = {
  name: 'index-apart',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^#assets$/ }, () => ({ path: './worker/assets.js', external: true })),
}

export async function buildWorker() {
  const { outputFiles } = await build({
    // `--games` puts another module in the place of worker/games.js, and builds none of the rest again.
    entryPoints: { worker: 'scripts/build/worker-entry.mjs', 'worker/games': SERVED },
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    // What is loaded by `import()` then costs the Worker's start nothing, not even its parsing.
    splitting: true,
    chunkNames: 'worker/[name]-[hash]',
    target: 'es2024',
    conditions: ['workerd', 'worker'],
    external: ['cloudflare:*', 'node:*', '*.bin'],
    // These become modules of their own, by the rules in wrangler.toml.
    loader: { '.wasm': 'copy', '.ttf': 'copy' },
    assetNames: 'worker/[name]-[hash]',
    plugins: [indexApart, gamesApart('./worker/games.js')],
    minify: true,
    // Short lines keep it cheap to look up a fault's frames.
    lineLimit: 500,
    sourcemap: true,
    sourcesContent: false,
    write: false,
    logLevel: 'warning',
  })
  mkdirSync('dist/worker', { recursive: true })
  for (const name of readdirSync('dist/worker')) if (name !== 'assets.js') rmSync(`dist/worker/${name}`)
  for (const { path, contents } of outputFiles) write(path, contents)
  write('dist/worker/source-lines.bin', JSON.stringify(sourceLines(outputFiles)))
  write('dist/worker.json', JSON.stringify(workerSettings()))
}
