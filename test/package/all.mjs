// One process runs every test here, so that they can share an install.
import { readdirSync } from 'node:fs'

for (const name of readdirSync(new URL('.', import.meta.url))) if (name.endsWith('.test.mjs')) await import(`./${name}`)
