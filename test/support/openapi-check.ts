import Ajv from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import published from '../../dist/openapi.json' with { type: 'json' }

// The published schemas let later versions add fields and event types. Here they are closed, so that an undeclared one fails.
function closed(key, value) {
  if (key === 'UnknownEvent') return { not: {} }
  if (value?.['x-extensible-enum']) return { enum: value['x-extensible-enum'] }
  return value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value
}

function load() {
  const spec = JSON.parse(JSON.stringify(published).replaceAll('"#/components/schemas/', '"'), closed)
  const options = { strict: false, meta: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }
  const ajv = addFormats(new Ajv(options))
  for (const [name, schema] of Object.entries(spec.components.schemas)) ajv.addSchema(schema, name)
  return { spec, ajv }
}

// Each schema is compiled when it is first needed, and once for all the files that share a process.
globalThis.openapiCheck ??= load()
const { spec, ajv } = globalThis.openapiCheck

const routes = Object.entries(spec.paths).map(([template, item]) => ({
  item,
  pattern: new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}$`),
}))

const PROBLEM = { content: { 'application/problem+json': { schema: { $ref: 'Problem' } } } }

/** Throws unless the status, content type and body are as openapi.yaml declares. Reads a clone of the response. */
export async function expectFitsSpec(method: string, url: string | URL, response: Response): Promise<void> {
  const pathname = new URL(url, 'http://localhost').pathname.replace(/(?<=.)\/$/, '')
  const fault = await findFault(method.toLowerCase(), pathname, response)
  if (fault)
    throw new Error(`${method} ${pathname} answered ${response.status}, which does not fit openapi.yaml: ${fault}`)
}

async function findFault(method, pathname, response) {
  const text = response.status === 101 ? '' : new TextDecoder().decode(await response.clone().arrayBuffer())
  // A CORS preflight is no operation, and has no body.
  if (method === 'options' && response.status === 204) return null

  const declared = declaredResponse(method === 'head' ? 'get' : method, pathname, response.status)
  if (!declared) return `that status is not declared. The body is ${text.slice(0, 300)}`
  if (!declared.content) return text === '' ? null : 'no body is declared.'

  const type = response.headers.get('content-type')?.split(';')[0].trim()
  const media = declared.content[type]
  if (!media) return `the content type is ${type}, not ${Object.keys(declared.content).join(' or ')}.`
  if (method === 'head') return null

  const body = type.endsWith('json') ? JSON.parse(text) : text
  if (declared['x-codes'] && !declared['x-codes'].includes(body.code)) return `the code ${body.code} is not declared.`
  return schemaFault(media.schema, body)
}

function declaredResponse(method, pathname, status) {
  const operation = routes.find(({ pattern, item }) => pattern.test(pathname) && item[method])?.item[method]
  if (!operation) return status >= 400 ? PROBLEM : undefined
  const declared = operation.responses[status]
  return declared?.$ref ? spec.components.responses[declared.$ref.split('/').at(-1)] : declared
}

/** Throws unless a value, such as a webhook's body, fits the named schema of openapi.yaml. */
export function expectFitsSchema(name: string, value: unknown): void {
  const fault = schemaFault({ $ref: name }, value)
  if (fault) throw new Error(`The value does not fit ${name}: ${fault}`)
}

function schemaFault(schema, value) {
  if (ajv.validate(schema.$ref ?? schema, value)) return null
  const causes = ajv.errors
    .filter(({ keyword }) => !['oneOf', 'anyOf', 'not'].includes(keyword))
    .map(({ instancePath, message, params }) => `\n  #${instancePath}: ${message} ${JSON.stringify(params)}`)
  return `${[...new Set(causes)].slice(0, 30).join('')}\n${JSON.stringify(value).slice(0, 2000)}`
}
