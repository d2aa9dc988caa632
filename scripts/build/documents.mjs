import { readdirSync, readFileSync } from 'node:fs'
import { parse as parseYaml } from 'yaml'
import { guideFiles } from './guides.mjs'
import { referenceFiles } from './reference.mjs'

const read = (path) => readFileSync(path, 'utf8')

/** The spec, the schemas and all of /docs, by the path at which each is served. */
export async function documentFiles() {
  const reference = await referenceFiles()
  const schemas = readdirSync('schemas').filter((name) => name.endsWith('.json'))
  const spec = read('openapi.yaml')
  return {
    '/openapi.yaml': spec,
    '/openapi.json': JSON.stringify(parseYaml(spec)),
    ...Object.fromEntries(schemas.map((name) => [`/schemas/${name}`, read(`schemas/${name}`)])),
    ...guideFiles(),
    ...reference,
  }
}
