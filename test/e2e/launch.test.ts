import { statSync } from 'node:fs'
import { build } from 'esbuild'
import { expect, test } from 'vitest'

test('the Worker parses at most 750 KB as it starts', async () => {
  const { metafile } = await build({
    entryPoints: ['dist/worker.js'],
    bundle: true,
    format: 'esm',
    external: ['cloudflare:*', 'node:*', '*.bin', '*.wasm', '*.ttf'],
    metafile: true,
    write: false,
    logLevel: 'error',
  })
  const parsed = new Set(['dist/worker.js'])
  for (const file of parsed) {
    for (const { path, kind, external } of metafile.inputs[file].imports)
      if (kind === 'import-statement' && !external) parsed.add(path)
  }
  expect(parsed.size).toBeGreaterThan(1)
  // One `import { z } from 'zod'`, in place of `import * as z`, adds 350 KB.
  expect([...parsed].reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThanOrEqual(750_000)
})
