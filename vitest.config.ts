import { execFileSync } from 'node:child_process'
import { existsSync, statfsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { cloudflareTest } from '@cloudflare/vitest-plugin'
import { defineConfig } from 'vitest/config'

// Otherwise Miniflare asks Cloudflare for a sample `request.cf`.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = 'false'

// Every write of an object waits for the disk, so their files go to memory where there is room.
const memory = existsSync('/dev/shm') ? statfsSync('/dev/shm') : null
if (memory && memory.bavail * memory.bsize > 2 ** 30) process.env.TMPDIR ??= '/dev/shm'

// The command is started again and again, and need be compiled only once.
process.env.NODE_COMPILE_CACHE ??= resolve('node_modules/.cache/compiled')

// The Worker's tests are given the served files, as under `postcard serve`.
const FILES = resolve('dist/files.bin')
if (!existsSync('dist/worker/assets.js')) execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' })

// These run on a stand-in for workerd, which is quicker. ON_WORKERD=1 runs them on the real one.
const FEATURES = 'test/features/**/*.test.ts'
const onWorkerd = Boolean(process.env.ON_WORKERD)

const variables = { PRIVATE_WEBHOOKS: 'allow', RATE_LIMITS: 'off', OPERATOR_SECRET: 'operator-secret-for-tests' }
const globalSetup = ['test/worker/support/receiver-service.ts', 'test/worker/support/relay-service.ts']

const worker = cloudflareTest({
  // Otherwise workerd prints a stack trace for each fault that a test causes on purpose.
  verbose: false,
  main: './src/worker.ts',
  wrangler: { configPath: './wrangler.toml' },
  miniflare: {
    dataBlobBindings: { FILES },
    bindings: variables,
  },
})

export default defineConfig({
  test: {
    silent: 'passed-only',
    fsModuleCache: true,
    // A third of a file's time goes in waiting for timers and other processes.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: { name: 'unit', isolate: false, include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
      },
      {
        resolve: {
          alias: [{ find: /^cloudflare:(\w+)$/, replacement: resolve('test/features/support/cloudflare-$1.ts') }],
        },
        test: {
          name: 'features',
          isolate: false,
          include: onWorkerd ? [] : [FEATURES],
          globalSetup,
          setupFiles: 'test/features/support/setup.ts',
          provide: { variables },
          testTimeout: 60_000,
        },
      },
      {
        plugins: [worker],
        test: {
          name: 'worker',
          isolate: false,
          include: ['test/worker/**/*.test.ts', ...(onWorkerd ? [FEATURES] : [])],
          globalSetup,
          setupFiles: 'test/worker/support/setup.ts',
          // workerd fetches modules from Node one at a time, and these have over a hundred.
          deps: {
            optimizer: {
              ssr: {
                enabled: true,
                rolldownOptions: { external: [/^node:/] },
                include: [
                  'zod',
                  'hono',
                  'ajv/dist/2020.js',
                  'ajv-formats',
                  '@simplewebauthn/server',
                  '@simplewebauthn/server/helpers',
                  'postal-mime',
                  'htmlparser2',
                  'nodemailer/lib/mail-composer',
                  'nodemailer/lib/mime-funcs',
                  'nodemailer/lib/smtp-connection',
                ],
              },
            },
          },
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'e2e',
          isolate: false,
          include: ['test/e2e/**/*.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      {
        test: {
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
})
