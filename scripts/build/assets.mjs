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

/** The files that the Worker serves, by URL path. They are hashed and compressed here, to spare the Worker's CPU and speed its start. */
export async function assets() {
  const files = Object.entries({ ...specFiles(), ...guideFiles(), ...(await referenceFiles()), ...(await webFiles()) })
  const etagOf = (body) => `"${createHash('sha256').update(body).digest('base64url').slice(0, 24)}"`
  return Object.fromEntries(
    files.map(([path, { body, ...file }]) => [
      path,
      { ...file, etag: etagOf(body), gzipped: gzipSync(body).toString('base64') },
    ]),
  )
}
