import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { tempFolder } from './server.ts'

/** A copy of the template, with nothing installed. `edit` replaces the first such text in one of its files. */
export function templateProject() {
  const folder = join(tempFolder(), 'My games')
  cpSync('template', folder, { recursive: true })
  const edit = (name, from, to) => {
    const text = readFileSync(join(folder, name), 'utf8')
    if (!text.includes(from)) throw new Error(`${name} has no ${from}`)
    writeFileSync(join(folder, name), text.replace(from, to))
  }
  return { folder, games: join(folder, 'games.ts'), edit }
}
