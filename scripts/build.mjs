// Plain JavaScript, because installing from git runs this on whichever Node the user has.
import './build/in-root.mjs'
import { buildAssets } from './build/assets.mjs'
import { buildCommand } from './build/command.mjs'
import { documentFiles } from './build/documents.mjs'
import { buildLibraries } from './build/libraries.mjs'
import { succeeds } from './build/succeeds.mjs'
import { buildWorker } from './build/worker.mjs'

const builds = [buildCommand(), buildWorker(), buildLibraries(), buildAssets(documentFiles(), { isDev: false })]
if (!(await succeeds(builds))) process.exitCode = 1
