import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import type { Command } from 'commander'
import { examples } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { inPackage } from '../package.ts'
import type { Remote } from '../remote.ts'
import { cdTo } from '../terminal.ts'
import { type Files, writeFiles } from '../write-files.ts'
import { namesFrom } from './names.ts'
import { ownTarball } from './own-tarball.ts'

// What `git init` and the Finder leave in a folder that is otherwise empty.
const HARMLESS = ['.git', '.DS_Store']

function checkEmpty(folder: string): void {
  if (!existsSync(folder)) return
  if (!statSync(folder).isDirectory()) throw new CommandError(`${folder} is a file. Name a new folder.`, EXIT.usage)
  if (readdirSync(folder).some((name) => !HARMLESS.includes(name)))
    throw new CommandError(`${folder} is not empty. Name a new folder.`, EXIT.usage)
}

function projectFiles({ id, name }: { id: string; name: string }): Files {
  const template = inPackage('template')
  const read = (file: string): string =>
    readFileSync(join(template, file), 'utf8').replace(/my-game|My Game/g, (found) => (found === 'my-game' ? id : name))
  // npm leaves a .gitignore out of a package.
  const copied = readdirSync(template).map((file) => [file.replace(/^gitignore$/, '.gitignore'), read(file)])
  const tarball = ownTarball()
  const manifest = { ...JSON.parse(read('package.json')), dependencies: { postcard: `file:vendor/${tarball.name}` } }
  return {
    ...Object.fromEntries(copied),
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    [`vendor/${tarball.name}`]: tarball.bytes,
  }
}

export function addNewCommand(program: Command, remote: Remote): void {
  program
    .command('new')
    .description('start a card game of your own, from a small one that works')
    .argument('<folder>', 'a new or empty folder, whose name the game takes')
    .addHelpText('after', examples('new crazy-eights'))
    .action((given: string) => {
      const folder = resolve(given)
      checkEmpty(folder)
      const { id, name } = namesFrom(basename(folder))
      writeFiles(folder, projectFiles({ id, name }))
      const steps = [...cdTo(relative('.', folder)), 'npm install', 'npm test', 'npm run dev']
      remote.print(
        { folder, id, name },
        `Made ${name}, with the id ${id}. Its rules are in game.ts. Next:\n\n${steps.map((step) => `  ${step}`).join('\n')}`,
      )
    })
}
