import { resolve } from 'node:path'
import { cloudflareTest } from '@cloudflare/vitest-plugin'
import { defineConfig } from 'vitest/config'

// Otherwise Miniflare asks Cloudflare for a sample `request.cf`.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = 'false'

const worker = cloudflareTest({
  main: './src/worker.ts',
  wrangler: { configPath: './wrangler.toml' },
  miniflare: {
    bindings: { PRIVATE_WEBHOOKS: 'allow', RATE_LIMITS: 'off', OPERATOR_SECRET: 'operator-secret-for-tests' },
  },
})

// The unit tests see one more game than is served.
const withTestGames = [{ find: /^\.\/served\.ts$/, replacement: resolve('test/games/served.ts') }]

export default defineConfig({
  test: {
    silent: 'passed-only',
    projects: [
      {
        resolve: { alias: withTestGames },
        test: { name: 'unit', include: ['test/unit/**/*.test.ts'], testTimeout: 60_000 },
      },
      {
        plugins: [worker],
        test: {
          name: 'worker',
          include: ['test/worker/**/*.test.ts'],
          globalSetup: 'test/worker/support/receiver-service.ts',
          testTimeout: 60_000,
        },
      },
      { test: { name: 'e2e', include: ['test/e2e/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 } },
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
