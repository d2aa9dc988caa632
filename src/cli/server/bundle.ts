import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { CommandError } from '../command-error.ts'

/** The built Worker, with what the build copied from wrangler.toml. */
export interface Bundle {
  /** Holds worker.js. */
  folder: string
  compatibilityDate: string
  compatibilityFlags: string[]
  vars: Record<string, string>
  objects: { binding: string; className: string }[]
}

export function readBundle(): Bundle {
  const { resolve } = createRequire(import.meta.url)
  try {
    return { folder: dirname(resolve('#worker')), ...JSON.parse(readFileSync(resolve('#worker-settings'), 'utf8')) }
  } catch {
    throw new CommandError('The Worker has not been built. Run `npm run build`.')
  }
}
