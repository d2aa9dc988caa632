import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import { headersFile, headersOf } from './headers.mjs'
import { screenPaths, webFiles } from './web.mjs'
import { write } from './write.mjs'

/** These name the server's own address, so the Worker serves them, with that in place of `{origin}`. */
const TEMPLATES = ['/', '/llms.txt']

const etagOf = (body) => `"${createHash('sha256').update(body).digest('base64url').slice(0, 24)}"`

// `npm run dev` compresses again only what has changed.
const lastPacked = new Map()

async function pack([path, body]) {
  const etag = etagOf(body)
  if (lastPacked.get(path)?.etag !== etag) lastPacked.set(path, { path, etag, bytes: await promisify(gzip)(body) })
  return lastPacked.get(path)
}

/** For Cloudflare: a folder of Workers Static Assets, where /docs is the file docs.html. */
function writeFolder(files) {
  rmSync('dist/public', { recursive: true, force: true })
  write('dist/public/_headers', headersFile())
  for (const [path, body] of files) {
    const isPage = headersOf(path)['content-type'].startsWith('text/html')
    write(`dist/public${path}${isPage ? '.html' : ''}`, body)
  }
}

/** For `postcard serve`: the same files in a row, gzipped. Gives where each one lies. */
async function writePack(files) {
  const packed = await Promise.all(files.map(pack))
  write('dist/files.bin', Buffer.concat(packed.map(({ bytes }) => bytes)))
  let end = 0
  return packed.map(({ path, etag, bytes: { length } }) => {
    end += length
    return [path, { etag, headers: headersOf(path), start: end - length, length }]
  })
}

/** Writes the files that are served, which are the web table's and the promised `documents`, and the Worker's index of them. */
export async function buildAssets(documents, { isDev }) {
  const files = Object.assign({}, ...(await Promise.all([documents, webFiles({ isDev })])))
  write('dist/openapi.json', files['/openapi.json'])
  const fixed = Object.entries(files).filter(([path]) => !TEMPLATES.includes(path))
  const templates = TEMPLATES.map((path) => [
    path,
    { etag: etagOf(files[path]), headers: headersOf(path), template: files[path] },
  ])
  writeFolder(fixed)
  const entries = [...templates, ...(await writePack(fixed))]
  // Most files have the same headers as another, and the Worker parses its index at every start.
  const sets = [...new Set(entries.map(([, { headers }]) => JSON.stringify(headers)))]
  const index = entries.map(([path, file]) => [path, { ...file, headers: sets.indexOf(JSON.stringify(file.headers)) }])
  write(
    'dist/worker/assets.js',
    `export const ASSETS = ${JSON.stringify(Object.fromEntries(index))}
export const HEADER_SETS = [${sets}]
export const SCREEN_PATHS = [${await screenPaths()}]
`,
  )
}
