import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, contents)
}
