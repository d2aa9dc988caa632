import './runtime.ts'
import { afterAll, vi } from 'vitest'
import { stayUp } from '../../worker/support/uptime.ts'
import { reset } from './cloudflare-test.ts'

stayUp()

// Files share a process, but each has a Worker of its own, with nothing stored and nothing in memory.
afterAll(async () => {
  await reset()
  vi.unstubAllGlobals()
  vi.resetModules()
})
