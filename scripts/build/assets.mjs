import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { parse as parseYaml } from 'yaml'
import { referenceFiles } from './reference.mjs'
import { webFiles } from './web.mjs'

const read = (path) => readFileSync(path, 'utf8')

function specFiles() {
  const spec = read('openapi.yaml')
  const schemas = readdirSync('schemas')
    .filter((name) => name.endsWith('.json'))
    .map((name) => [`/schemas/${name}`, { type: 'application/schema+json', body: read(`schemas/${name}`) }])
  return {
    '/openapi.yaml': { type: 'application/yaml', body: spec },
    '/openapi.json': { type: 'application/json', body: JSON.stringify(parseYaml(spec)) },
    ...Object.fromEntries(schemas),
  }
}

/** The files that the Worker serves, by URL path. They are hashed here, to spare the Worker's CPU. */
export async function assets() {
  const files = Object.entries({ ...specFiles(), ...(await referenceFiles()), ...(await webFiles()) })
  const etagOf = (body) => `"${createHash('sha256').update(body).digest('base64url').slice(0, 24)}"`
  return Object.fromEntries(files.map(([path, file]) => [path, { ...file, etag: etagOf(file.body) }]))
}
