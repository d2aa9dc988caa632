import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

export function findChromium(): string {
  const names = ['chromium', 'chromium-browser', 'google-chrome']
  const paths = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)))
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path))
  if (!found) throw new Error('This needs Chromium: install it, or set CHROMIUM to its path.')
  return found
}
