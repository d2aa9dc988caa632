import { execFileSync } from 'node:child_process'

/** The most files that workerd may have open, or null if there is no limit to speak of. */
export function openFileLimit(): number | null {
  if (process.platform === 'win32') return null
  // Node has raised its own limit as far as it may, and its children inherit that.
  return Number(execFileSync('/bin/sh', ['-c', 'ulimit -n'], { encoding: 'utf8' })) || null
}
