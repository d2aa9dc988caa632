import { randomBytes } from 'node:crypto'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const SECRET_FILE = 'operator-secret'
const WHOLE = /^[\da-f]{64}$/

/** The secret of a server whose operator has set none. A backup leaves it out, so a restored folder gets a new one. */
export function keptOperatorSecret(folder: string): string {
  const file = join(folder, SECRET_FILE)
  try {
    const kept = readFileSync(file, 'utf8').trim()
    if (WHOLE.test(kept)) return kept
  } catch {
    // Nothing is lost with it, so one that is missing or damaged is replaced.
  }
  const secret = randomBytes(32).toString('hex')
  try {
    rmSync(file, { force: true })
    writeFileSync(file, `${secret}\n`, { mode: 0o600 })
  } catch {
    // A full disk must not keep the server from starting. The secret then lasts for this run.
  }
  return secret
}
