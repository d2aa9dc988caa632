// A stand-in for workerd, on which the real Worker and its objects run inside the test's own process.
import { readFileSync } from 'node:fs'
import { inject, vi } from 'vitest'
import settings from '../../../dist/worker.json' with { type: 'json' }
import * as worker from '../../../src/worker.ts'
import { objectTimers, outsideObjects } from './actor.ts'
import { createExecutionContext } from './cloudflare-test.ts'
import { env, exports } from './cloudflare-workers.ts'
import { Namespace } from './namespace.ts'
import { socketGlobals } from './web-sockets.ts'

const { fetch } = globalThis
const globals = { ...objectTimers, ...socketGlobals, fetch: (...args) => outsideObjects(() => fetch(...args)) }
for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)

Object.assign(env, settings.vars, inject('variables'), {
  FILES: Uint8Array.from(readFileSync('dist/files.bin')).buffer,
})
const classes = { ...worker }
for (const { binding, className } of settings.objects)
  env[binding] = new Namespace(className, (state) => new classes[className](state, env))

exports.default = {
  fetch: (url, init) =>
    worker.default.fetch(new Request(url, { duplex: 'half', ...init }), env, createExecutionContext()),
}
