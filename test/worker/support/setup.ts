import * as worker from '../../../src/worker.ts'
import { stayUp } from './uptime.ts'

stayUp()

// Before every request and every call to an object, the plugin imports the Worker again, which asks Node whether
// the file has changed. Each test file has a runtime of its own, in which it cannot have.
const { moduleRunner } = globalThis.__vitest_mocker__
const importModule = moduleRunner.import.bind(moduleRunner)
moduleRunner.import = (id, ...rest) => (id.endsWith('/src/worker.ts') ? worker : importModule(id, ...rest))
