import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import type { BuildFailure, BuildOptions, Message, OutputFile, Plugin } from 'esbuild'
import { CommandError, EXIT } from '../command-error.ts'
import { inPackage } from '../package.ts'

const SERVED = 'postcard:served'
const MOST_ERRORS = 5

/** The Worker's module of games. Names are kept, so that an error's message says which one was undefined. */
const GAMES_MODULE: BuildOptions = {
  entryPoints: { games: SERVED },
  outdir: '.',
  bundle: true,
  format: 'esm',
  target: 'es2024',
  conditions: ['workerd', 'worker'],
  minifyWhitespace: true,
  lineLimit: 500,
  sourcemap: 'external',
  sourcesContent: false,
}

/** Makes `file` the list that is served. Its Postcard and its zod are the command's own, which the server's code fits. */
function servedFrom(file: string): Plugin {
  const resolveDir = inPackage('.')
  const contents = `import * as file from ${JSON.stringify(resolve(file))}\nexport const SERVED = file.default`
  return {
    name: 'served',
    setup(bundler) {
      bundler.onResolve({ filter: /^postcard:served$/ }, () => ({ path: 'served', namespace: 'postcard' }))
      bundler.onLoad({ filter: /./, namespace: 'postcard' }, () => ({ contents, resolveDir }))
      bundler.onResolve({ filter: /^(postcard|zod)(\/|$)/ }, (asked) =>
        asked.pluginData ? null : bundler.resolve(asked.path, { kind: asked.kind, resolveDir, pluginData: true }),
      )
    },
  }
}

const withGames = (file: string, options: BuildOptions): BuildOptions & { write: false } => ({
  ...options,
  plugins: [servedFrom(file)],
  write: false,
  logLevel: 'silent',
})

const isBuildFailure = (error: unknown): error is BuildFailure => error instanceof Error && 'errors' in error

function describe({ text, location }: Message): string {
  const why = /resolve "node:/.test(text) ? '. A game also runs in browsers, so it cannot use Node’s modules.' : ''
  return `${location ? `${location.file}:${location.line}:${location.column + 1}: ` : ''}${text}${why}`
}

/** Bundles, in memory, an entry that imports the games of `file`. */
export async function compile(file: string, options: BuildOptions): Promise<OutputFile[]> {
  const found = statSync(file, { throwIfNoEntry: false })
  if (!found) throw new CommandError(`There is no file ${file}.`, EXIT.usage)
  if (!found.isFile()) throw new CommandError(`${file} is a folder. Name the file that lists the games.`, EXIT.usage)
  const { build } = await import('esbuild')
  try {
    return (await build(withGames(file, options))).outputFiles
  } catch (error) {
    if (!isBuildFailure(error)) throw error
    const lines = error.errors.slice(0, MOST_ERRORS).map(describe)
    throw new CommandError([`${file} does not compile.`, ...lines].join('\n'), EXIT.usage)
  }
}

/** Gives games.js, which exports `SERVED` and imports nothing, and its source map. */
export function compileGames(file: string): Promise<OutputFile[]> {
  return compile(file, GAMES_MODULE)
}

/** Calls `onChange` whenever `file` changes, or a file that it imports. Gives the function that ends this. */
export async function watchGames(file: string, onChange: () => void): Promise<() => Promise<void>> {
  const { context } = await import('esbuild')
  const options = withGames(file, { ...GAMES_MODULE, sourcemap: false })
  let onEnd = (): void => {}
  const first = new Promise<void>((done) => {
    onEnd = done
  })
  const telling: Plugin = { name: 'telling', setup: (bundler) => bundler.onEnd(() => onEnd()) }
  const watcher = await context({ ...options, plugins: [servedFrom(file), telling] })
  await watcher.watch()
  await first
  onEnd = onChange
  return () => watcher.dispose()
}
