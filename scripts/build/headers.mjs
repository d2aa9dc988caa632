import { extname } from 'node:path'

const TABLE_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Redoc writes its styles inline, and searches in a worker that it makes from a blob.
const DOCS_POLICY =
  "default-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; worker-src blob:; frame-ancestors 'none'"

const text = (kind) => `text/${kind}; charset=utf-8`

/** As wrangler gives them. A page's address has no extension. */
const TYPES = {
  '': text('html'),
  '.css': text('css'),
  '.js': text('javascript'),
  '.json': 'application/json',
  '.map': 'application/json',
  '.md': text('markdown'),
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': text('plain'),
  '.webmanifest': 'application/manifest+json',
}

const ASK_FIRST = { 'cache-control': 'public, no-cache' }

/** The headers of every served file. No two rules may give a file the same header, since Cloudflare would join them. */
const RULES = {
  '/*': {
    'access-control-allow-origin': '*',
    'access-control-expose-headers': 'ETag',
    'x-content-type-options': 'nosniff',
  },
  '/': { ...ASK_FIRST, 'content-security-policy': TABLE_POLICY, 'referrer-policy': 'no-referrer' },
  '/:file': ASK_FIRST,
  '/app/*': { 'cache-control': 'public, max-age=31536000, immutable' },
  '/docs': { 'content-security-policy': DOCS_POLICY },
  '/docs/*': { ...ASK_FIRST, 'content-security-policy': DOCS_POLICY },
  '/examples/*': { ...ASK_FIRST, 'content-type': text('plain') },
  '/openapi.yaml': { 'content-type': 'application/yaml' },
  '/schemas/*': { ...ASK_FIRST, 'content-type': 'application/schema+json' },
}

const matches = (pattern, path) => new RegExp(`^${pattern.replace('*', '.*').replace(':file', '[^/]+')}$`).test(path)

export function headersOf(path) {
  const found = Object.entries(RULES).flatMap(([pattern, headers]) => (matches(pattern, path) ? [headers] : []))
  const headers = Object.assign({ 'content-type': TYPES[extname(path)] }, ...found)
  if (!headers['content-type'])
    throw new Error(`${path} has no content type. Give it one in scripts/build/headers.mjs.`)
  return headers
}

/** The rules as Cloudflare's `_headers`. */
export function headersFile() {
  const line = ([name, value]) => `  ${name}: ${value}\n`
  return Object.entries(RULES)
    .map(([pattern, headers]) => `${pattern}\n${Object.entries(headers).map(line).join('')}`)
    .join('\n')
}
