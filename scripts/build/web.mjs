import { readFileSync } from 'node:fs'
import { build } from 'esbuild'

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/** The web table: one page, one script and one style sheet. */
export async function webFiles() {
  const { outputFiles } = await build({
    entryPoints: ['src/web/main.tsx', 'src/web/styles/app.css'],
    outdir: 'dist/web',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    logLevel: 'warning',
  })
  const built = (ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text
  const headers = { 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' }
  return {
    '/': { type: 'text/html; charset=utf-8', body: readFileSync('src/web/index.html', 'utf8'), headers },
    '/app.js': { type: 'text/javascript; charset=utf-8', body: built('.js') },
    '/app.css': { type: 'text/css; charset=utf-8', body: built('.css') },
    '/icon.svg': { type: 'image/svg+xml', body: readFileSync('src/web/icon.svg', 'utf8') },
  }
}
