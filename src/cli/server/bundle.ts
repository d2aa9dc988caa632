import { mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { CommandError } from '../command-error.ts'
import { type Files, writeFiles } from '../write-files.ts'

/** The built Worker, with what the build copied from wrangler.toml. */
export interface Bundle {
  folder: string
  /** Paths in `folder`, the main one first. */
  modules: string[]
  compatibilityDate: string
  compatibilityFlags: string[]
  vars: Record<string, string>
  objects: { binding: string; className: string }[]
}

export function readBundle(): Bundle {
  const { resolve } = createRequire(import.meta.url)
  try {
    const folder = dirname(resolve('#worker'))
    const parts = readdirSync(join(folder, 'worker')).filter((name) => !name.endsWith('.map'))
    const modules = ['worker.js', ...parts.map((name) => `worker/${name}`)]
    return { folder, modules, ...JSON.parse(readFileSync(resolve('#worker-settings'), 'utf8')) }
  } catch {
    throw new CommandError('The Worker has not been built. Run `npm run build`.')
  }
}

/** Gives `launch` the folders to look in, so that the `replaced` files come first. They are on disk only until it has read them. */
export async function withFolders<Launched>(
  bundle: Bundle,
  replaced: Files | undefined,
  launch: (folders: string[]) => Promise<Launched>,
): Promise<Launched> {
  if (!replaced) return launch([bundle.folder])
  const folder = mkdtempSync(join(tmpdir(), 'postcard-games-'))
  try {
    writeFiles(folder, replaced)
    return await launch([folder, bundle.folder])
  } finally {
    // Windows may refuse while they are open, which is no reason to stop a server.
    await rm(folder, { recursive: true }).catch(() => {})
  }
}
