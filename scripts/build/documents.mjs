import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { parse as parseYaml } from 'yaml'
import { guideFiles, linkedFiles, listGuides } from './guides.mjs'
import { referenceFiles } from './reference.mjs'
import { write } from './write.mjs'

const read = (path) => readFileSync(path, 'utf8')

/** Parsing the spec is the slowest step of a build, so the last result is kept. */
function asJson(yaml) {
  const kept = `dist/cache/${createHash('sha256').update(yaml).digest('hex')}.json`
  if (!existsSync(kept)) {
    rmSync('dist/cache', { recursive: true, force: true })
    write(kept, JSON.stringify(parseYaml(yaml)))
  }
  return read(kept)
}

/** The spec, the schemas and all of /docs, by the path at which each is served. */
export async function documentFiles() {
  const reference = await referenceFiles()
  const schemas = readdirSync('schemas').filter((name) => name.endsWith('.json'))
  const spec = read('openapi.yaml')
  const linked = linkedFiles()
  return {
    '/openapi.yaml': spec,
    '/openapi.json': asJson(spec),
    ...Object.fromEntries(schemas.map((name) => [`/schemas/${name}`, read(`schemas/${name}`)])),
    ...linked,
    ...guideFiles(listGuides(), linked),
    ...reference,
  }
}
