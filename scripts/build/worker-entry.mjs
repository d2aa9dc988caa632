import { keepFrames } from '../../src/runtime/keep-frames.ts'
import { setSourceLines } from '../../src/runtime/source-lines.ts'
import * as worker from '../../src/worker.ts'
// The build writes this data module, which nothing reads until there is a fault.
import lines from './worker/source-lines.bin'

export * from '../../src/worker.ts'
export { default } from '../../src/worker.ts'

setSourceLines(lines)
keepFrames(worker)
