import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { parse as parseYaml } from 'yaml'
import { guideFiles } from './guides.mjs'
import { referenceFiles } from './reference.mjs'
import { webFiles } from './web.mjs'

const read = (path) => readFileSync(path, 'utf8')

let json = null

export function specAsJson() {
  json ??= JSON.stringify(parseYaml(read('openapi.yaml')))
  return json
}

function specFiles() {
  const schemas = readdirSync('schemas')
    .filter((name) => name.endsWith('.json'))
    .map((name) => [`/schemas/${name}`, { type: 'application/schema+json', body: read(`schemas/${name}`) }])
  return {
    '/openapi.yaml': { type: 'application/yaml', body: read('openapi.yaml') },
    '/openapi.json': { type: 'application/json', body: specAsJson() },
    ...Object.fromEntries(schemas),
  }
}

/**
 * The files that the Worker serves: an index by URL path, and all their bytes in a row. They are hashed and
 * compressed here to spare the Worker's CPU, and kept out of its script so that its start need not parse them.
 */
export async function assets() {
  const files = Object.entries({ ...specFiles(), ...guideFiles(), ...(await referenceFiles()), ...(await webFiles()) })
  const etagOf = (body) => `"${createHash('sha256').update(body).digest('base64url').slice(0, 24)}"`
  const index = {}
  const gzipped = []
  let start = 0
  for (const [path, { body, ...file }] of files) {
    const bytes = gzipSync(body)
    index[path] = { ...file, etag: etagOf(body), start, length: bytes.length }
    gzipped.push(bytes)
    start += bytes.length
  }
  return { index, bytes: Buffer.concat(gzipped) }
}
