import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import type { Command } from 'commander'
import { examples } from '../arguments.ts'
import { buildGames } from '../games/builder.ts'
import { idFrom } from '../new/names.ts'
import type { Remote } from '../remote.ts'
import { readBundle } from '../server/bundle.ts'
import { cdTo } from '../terminal.ts'
import { writeFiles } from '../write-files.ts'
import { replaceFiles } from './replace-files.ts'
import { keptConfig, newConfig } from './wrangler-config.ts'

const CONFIG = 'wrangler.toml'

/** Gives whatever the operator should know. Nothing is written until all has been checked. */
async function build(games: string, out: string): Promise<string[]> {
  const { 'files.bin': _forOneMachine, ...replaced } = await buildGames(games, 'cloudflare')
  const { folder, modules } = readBundle()
  const files = { ...Object.fromEntries(modules.map((path) => [path, readFileSync(join(folder, path))])), ...replaced }
  // Never plain "postcard", which may be a server of the operator's that has other games.
  const name = `postcard-${idFrom(basename(dirname(resolve(games)))) ?? 'games'}`
  const path = join(out, CONFIG)
  const { text, differences } = existsSync(path) ? keptConfig(path) : { text: newConfig(name), differences: [] }
  replaceFiles(join(out, 'dist'), files)
  writeFiles(out, { [CONFIG]: text })
  return differences
}

export function addBuildCommand(program: Command, remote: Remote): void {
  program
    .command('build')
    .description('make a server of your own games, as a folder that `wrangler deploy` takes')
    .requiredOption('--games <file>', 'a file whose default export is the list of games')
    .option('--out <folder>', 'where it goes', 'cloudflare')
    .addHelpText('after', examples('build --games games.ts'))
    .action(async ({ games, out }: { games: string; out: string }) => {
      const differences = await build(games, out)
      const steps = [...cdTo(relative('.', out)), 'npx wrangler deploy'].map((step) => `  ${step}`)
      const built = `Built. The Worker’s name and settings are in ${join(out, CONFIG)}, which later builds keep. To deploy:`
      remote.print({ folder: resolve(out), differences }, [...differences, built, '', ...steps].join('\n'))
    })
}
