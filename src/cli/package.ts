import { createRequire } from 'node:module'
import { join } from 'node:path'

/** The full path of a file of Postcard's own package, wherever that is installed. */
export function inPackage(path: string): string {
  return join(createRequire(import.meta.url).resolve('#manifest'), '..', path)
}
