// Plain JavaScript, because installing from git runs this on whichever Node the user has.
import { fileURLToPath } from 'node:url'
import { buildCommand } from './build/command.mjs'
import { documentFiles } from './build/documents.mjs'
import { succeeds } from './build/succeeds.mjs'
import { buildWorker } from './build/worker.mjs'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

if (!(await succeeds(buildCommand(), buildWorker(documentFiles(), { isDev: false })))) process.exitCode = 1
