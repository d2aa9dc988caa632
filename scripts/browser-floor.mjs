// Fails if anything that a browser loads needs a newer Safari than the oldest that Postcard supports.
import './build/in-root.mjs'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { newerInScripts } from './browser-floor/scripts.mjs'
import { newerInStyles } from './browser-floor/styles.mjs'
import { SAFARI } from './build/browsers.mjs'

const files = ['src/web', 'src/client', 'src/replay'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
)
const findings = [
  ...newerInScripts(files.filter((name) => /\.tsx?$/.test(name))),
  ...newerInStyles(files.filter((name) => name.endsWith('.css'))),
]

for (const { place, name } of findings) console.error(`${place}: Safari ${SAFARI} does not have ${name}.`)
if (findings.length > 0) {
  console.error('\nUse something older. Where the code does well without it, say why in a comment on the line before:')
  console.error('"newer-browsers: REASON". In CSS, `@supports` does too.')
  process.exitCode = 1
}
