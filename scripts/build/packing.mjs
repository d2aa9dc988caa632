import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { gunzipSync, gzip } from 'node:zlib'
import { headersFile, headersOf } from './headers.mjs'

/** These name the server's own address, so the Worker serves them, with that in place of `{origin}`. */
const TEMPLATES = ['/', '/llms.txt']

const etagOf = (body) => `"${createHash('sha256').update(body).digest('base64url').slice(0, 24)}"`
const fixedOf = (files) => Object.entries(files).filter(([path]) => !TEMPLATES.includes(path))

// Only what has changed is compressed again.
const lastPacked = new Map()

async function pack([path, body]) {
  const etag = etagOf(body)
  if (lastPacked.get(path)?.etag !== etag) lastPacked.set(path, { path, etag, bytes: await promisify(gzip)(body) })
  return lastPacked.get(path)
}

/** For Cloudflare: a folder of Workers Static Assets, where /docs is the file docs.html. By their paths in dist/. */
export function staticAssets(files) {
  const named = fixedOf(files).map(([path, body]) => {
    const isPage = headersOf(path)['content-type'].startsWith('text/html')
    return [`public${path}${isPage ? '.html' : ''}`, body]
  })
  return { 'public/_headers': headersFile(), ...Object.fromEntries(named) }
}

/** For `postcard serve`, the files in a row, gzipped; and for every host, the Worker's index of them. */
export async function packFiles({ files, screenPaths }) {
  const templates = TEMPLATES.map((path) => [
    path,
    { etag: etagOf(files[path]), headers: headersOf(path), template: files[path] },
  ])
  const packed = await Promise.all(fixedOf(files).map(pack))
  let end = 0
  const places = packed.map(({ path, etag, bytes: { length } }) => {
    end += length
    return [path, { etag, headers: headersOf(path), start: end - length, length }]
  })
  const entries = [...templates, ...places]
  // Most files have the same headers as another, and the Worker parses its index at every start.
  const sets = [...new Set(entries.map(([, { headers }]) => JSON.stringify(headers)))]
  const index = entries.map(([path, file]) => [path, { ...file, headers: sets.indexOf(JSON.stringify(file.headers)) }])
  return {
    'files.bin': Buffer.concat(packed.map(({ bytes }) => bytes)),
    'worker/assets.js': `export const ASSETS = ${JSON.stringify(Object.fromEntries(index))}
export const HEADER_SETS = [${sets}]
export const SCREEN_PATHS = [${screenPaths}]
`,
  }
}

/** What `packFiles` was given, from what the build wrote. */
export async function unpackFiles() {
  const { ASSETS, SCREEN_PATHS } = await import(pathToFileURL('dist/worker/assets.js').href)
  const row = readFileSync('dist/files.bin')
  const files = Object.entries(ASSETS).map(([path, { template, etag, start, length }]) => {
    if (template) return [path, template]
    const bytes = row.subarray(start, start + length)
    lastPacked.set(path, { path, etag, bytes })
    return [path, gunzipSync(bytes)]
  })
  return { files: Object.fromEntries(files), screenPaths: SCREEN_PATHS }
}
