import { afterAll, vi } from 'vitest'
import * as worker from '../../../src/worker.ts'
import { stayUp } from './uptime.ts'
import { wipe } from './wipe.ts'

stayUp()

// Before every request and every call to an object, the plugin imports the Worker again, which asks Node whether
// the file has changed. Within one test file it cannot have.
const { moduleRunner } = globalThis.__vitest_mocker__
const importModule = moduleRunner.import
moduleRunner.import = (id, ...rest) =>
  id.endsWith('/src/worker.ts') ? worker : importModule.call(moduleRunner, id, ...rest)

// Files share a runtime, but each has a Worker of its own, with nothing stored and nothing in memory.
afterAll(async () => {
  await wipe()
  moduleRunner.import = importModule
  vi.resetModules()
})
