import { defineConfig } from 'vitest/config'
import base from '../../../vitest.config.ts'

// An isolate slows down as it ages, so each batch is a project with a runtime of its own. They share the cores.
const BATCH = 50

function setting(name, fallback) {
  const text = process.env[name] ?? String(fallback)
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${name} must be a whole number from 1, not "${text}".`)
  return Number(text)
}

const [first, count] = [setting('FIRST_SEED', 1), setting('SEEDS', 1000)]
const runtime = base.test.projects.find(({ test }) => test.name === (process.env.ON_WORKERD ? 'worker' : 'features'))

const projects = Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) => {
  const seeds = { first: first + batch * BATCH, count: Math.min(BATCH, count - batch * BATCH) }
  const include = ['test/features/fault-seeds.test.ts']
  return {
    ...runtime,
    test: { ...runtime.test, name: `from ${seeds.first}`, include, provide: { ...runtime.test.provide, seeds } },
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

    maxWorkers: base.test.maxWorkers,
    reporters: ['dot', totals],
    projects,
  },
})
