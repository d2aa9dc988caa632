import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { launch, type Running } from './processes.ts'

/** Serves a copy of the build, in `root`, inside another Worker, which imports it as `./built.js`. */
export function startWrapped(root: string, wrapper: string, flags: string[]): Promise<Running> {
  cpSync('dist', join(root, 'dist'), { recursive: true })
  cpSync('package.json', join(root, 'package.json'))
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'))
  const moved = (path: string, from: string, to: string): string => readFileSync(path, 'utf8').replaceAll(from, to)
  writeFileSync(join(root, 'dist/worker/built.js'), moved('dist/worker.js', '"./worker/', '"./'))
  writeFileSync(join(root, 'dist/worker.js'), moved(wrapper, './built', './worker/built'))
  return launch((data) => [
    process.execPath,
    join(root, 'dist/cli.js'),
    'serve',
    '--port',
    '0',
    ...flags,
    '--data',
    data,
  ])
}
