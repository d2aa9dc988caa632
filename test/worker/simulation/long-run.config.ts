import { defineConfig } from 'vitest/config'
import base from '../../../vitest.config.ts'

function setting(name, fallback) {
  const text = process.env[name] ?? String(fallback)
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${name} must be a whole number from 1, not "${text}".`)
  return Number(text)
}

const [first, count] = [setting('FIRST_SEED', 1), setting('SEEDS', 1000)]
// Each batch is a project with a runtime of its own, and they share the cores. workerd slows down as it ages.
// Node speeds up, but grows, so its batches are long, and of a length that lets all its workers end together.
const { maxWorkers } = base.test
const evenBatches = maxWorkers * Math.ceil(count / (500 * maxWorkers))
const BATCH = process.env.ON_WORKERD ? 100 : Math.max(100, Math.ceil(count / evenBatches))
// Nearly all that a seed makes is short-lived.
const execArgv = ['--max-semi-space-size=64']
const runtime = base.test.projects.find(({ test }) => test.name === (process.env.ON_WORKERD ? 'worker' : 'features'))

const projects = Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) => {
  const seeds = { first: first + batch * BATCH, count: Math.min(BATCH, count - batch * BATCH) }
  const include = ['test/features/fault-seeds.test.ts']
  return {
    ...runtime,
    test: {
      ...runtime.test,
      name: `from ${seeds.first}`,
      include,
      execArgv,
      provide: { ...runtime.test.provide, seeds },
    },
  }
})

/** Prints a failure as soon as it comes, and at the end how often each thing happened. */
const totals = {
  onTestCaseResult(test) {
    for (const { message } of test.result().errors ?? []) console.error(message.split('\n')[0])
  },
  onTestRunEnd(modules) {
    const sums = {}
    for (const test of modules.flatMap((module) => [...module.children.allTests()])) {
      for (const [what, times] of Object.entries(test.meta().tally ?? {})) sums[what] = (sums[what] ?? 0) + times
    }
    console.table(Object.fromEntries(Object.entries(sums).sort()))
  },
}

export default defineConfig({
  test: {
    silent: 'passed-only',
    fsModuleCache: true,

    maxWorkers,
    reporters: ['dot', totals],
    projects,
  },
})
