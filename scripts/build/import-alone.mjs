import { readFileSync } from 'node:fs'
import { transform } from 'esbuild'

/** Imports a TypeScript file that imports nothing itself, on a Node that cannot read TypeScript. */
export async function importAlone(path) {
  const { code } = await transform(readFileSync(path, 'utf8'), { loader: 'ts' })
  return import(`data:text/javascript,${encodeURIComponent(code)}`)
}
