import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { generatedFiles } from './generated-files.ts'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const files = generatedFiles()
rmSync('schemas', { recursive: true, force: true })
mkdirSync('schemas')
for (const [path, text] of files) writeFileSync(path, text)
console.log(`Wrote ${files.size} files.`)
