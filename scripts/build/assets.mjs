import { rmSync } from 'node:fs'
import { packFiles, staticAssets } from './packing.mjs'
import { screenPaths, webFiles } from './web.mjs'
import { write } from './write.mjs'

/** Writes the files that are served, which are the web table's and the promised `documents`, and the Worker's index of them. */
export async function buildAssets(documents, { isDev }) {
  const files = Object.assign({}, ...(await Promise.all([documents, webFiles({ isDev })])))
  const built = {
    'openapi.json': files['/openapi.json'],
    ...staticAssets(files),
    ...(await packFiles({ files, screenPaths: await screenPaths() })),
  }
  rmSync('dist/public', { recursive: true, force: true })
  for (const [path, body] of Object.entries(built)) write(`dist/${path}`, body)
}
