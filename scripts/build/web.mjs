import { readFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { build } from 'esbuild'
import { importAlone } from './import-alone.mjs'
import { installFiles } from './install.mjs'

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

const SCRIPT = 'src/web/main.tsx'
const APP = 'src/web/app.tsx'
const STYLES = 'src/web/styles/app.css'
const OUT = 'dist/web'

const urlOf = (path) => `/${relative(OUT, path).replaceAll('\\', '/')}`

/**
 * esbuild makes a file for each set of screens that share a module, which cuts the first load into many small ones.
 * When every lazy screen imports the whole app, the app is one file.
 */
const appInOneFile = {
  name: 'app-in-one-file',
  setup(bundler) {
    const lazy = new Set()
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === 'dynamic-import') lazy.add(resolve(resolveDir, path))
    })
    bundler.onLoad({ filter: /\.tsx$/ }, ({ path }) => {
      if (!lazy.has(path)) return null
      return { contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(resolve(APP))}`, loader: 'tsx' }
    })
  },
}

/** The tags that load the style sheet, the script, and at the same time the scripts that it imports. */
function loadingTags({ outputs }) {
  const builtFrom = (source) => Object.keys(outputs).find((path) => outputs[path].entryPoint === source)
  const imported = outputs[builtFrom(SCRIPT)].imports.filter(({ kind }) => kind === 'import-statement')
  return [
    `<link rel="stylesheet" href="${urlOf(builtFrom(STYLES))}">`,
    `<script type="module" src="${urlOf(builtFrom(SCRIPT))}"></script>`,
    ...imported.map(({ path }) => `<link rel="modulepreload" href="${urlOf(path)}">`),
  ].join('\n    ')
}

/** The patterns of the addresses that are answered with the web table's page. */
export async function screenPaths() {
  return Object.values((await importAlone('src/web/paths.ts')).SCREEN_PATHS)
}

/**
 * The web table: one page, one style sheet, and scripts that load as they are wanted. Their names hold a hash of their
 * contents, so a browser may keep them for ever, and never mixes two versions.
 */
export async function webFiles() {
  const { outputFiles, metafile } = await build({
    entryPoints: [SCRIPT, STYLES],
    outdir: OUT,
    entryNames: 'app/[name]-[hash]',
    chunkNames: 'app/[name]-[hash]',
    bundle: true,
    splitting: true,
    plugins: [appInOneFile],
    minify: true,
    format: 'esm',
    target: 'es2022',
    metafile: true,
    write: false,
    logLevel: 'warning',
  })
  const built = outputFiles.map(({ path, text }) => [
    urlOf(path),
    {
      type: `${path.endsWith('.css') ? 'text/css' : 'text/javascript'}; charset=utf-8`,
      body: text,
      headers: { 'cache-control': 'public, max-age=31536000, immutable' },
    },
  ])
  const page = readFileSync('src/web/index.html', 'utf8').replace('<!-- styles and scripts -->', loadingTags(metafile))
  const headers = { 'content-security-policy': POLICY, 'referrer-policy': 'no-referrer' }
  return {
    '/': { type: 'text/html; charset=utf-8', body: page, template: page, headers },
    '/preview.png': { type: 'image/png', body: readFileSync('src/web/preview.png') },
    '/icon.svg': { type: 'image/svg+xml', body: readFileSync('src/web/icon.svg', 'utf8') },
    ...(await installFiles()),
    ...Object.fromEntries(built),
  }
}
