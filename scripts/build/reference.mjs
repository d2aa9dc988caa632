import { readFileSync } from 'node:fs'
import { importAlone } from './import-alone.mjs'

const REDOC = 'node_modules/redoc/bundles/redoc.standalone.js'
const BLANK_IMAGE = 'data:image/svg+xml,%3Csvg%20xmlns=%22http://www.w3.org/2000/svg%22/%3E'

const read = (path) => readFileSync(path, 'utf8')

async function problemEntries() {
  const { PROBLEMS } = await importAlone('src/protocol/problem-codes.ts')
  const html = (text) =>
    text
      .replaceAll('&', '&amp;')
      .replaceAll('<', '&lt;')
      .replace(/`(.+?)`/g, '<code>$1</code>')
  return Object.entries(PROBLEMS).map(
    ([name, { status, meaning }]) =>
      `<section id="${name}"><h2>${status} <code>${name}</code></h2><p>${html(meaning)}</p></section>`,
  )
}

/** The API reference, and the page to which each problem's `type` leads. */
export async function referenceFiles() {
  // Redoc's logo is the one thing that it would fetch from another host.
  const redoc = read(REDOC)
    .replace(/https:\/\/cdn\.redoc\.ly\/[\w/.-]+/g, BLANK_IMAGE)
    .replace(/\/\/# sourceMappingURL=\S+\s*$/, '')
  const licences = `${read('node_modules/redoc/LICENSE')}\n${read(`${REDOC}.LICENSE.txt`)}`
  return {
    '/docs': read('scripts/build/pages/reference.html'),
    '/docs/problems': read('scripts/build/pages/problems.html').replace(
      '<!-- problems -->',
      (await problemEntries()).join('\n'),
    ),
    '/docs/redoc.standalone.js': redoc,
    '/docs/redoc.standalone.js.LICENSE.txt': licences,
  }
}
