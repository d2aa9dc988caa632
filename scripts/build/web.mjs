import { readFileSync } from 'node:fs'
import { relative, resolve } from 'node:path'
import { build } from 'esbuild'
import { TARGET } from './browsers.mjs'
import { importAlone } from './import-alone.mjs'

const SCRIPT = 'src/web/main.tsx'
const APP = 'src/web/app.tsx'
const STYLES = 'src/web/styles/app.css'
const SERVICE_WORKER = 'src/web/service-worker/main.ts'
const RULES = 'src/web/rules/index.ts'
const OUT = 'dist/public'

const COPIED = {
  '/preview.png': 'src/web/preview.png',
  '/icon.svg': 'src/web/icon.svg',
  '/manifest.webmanifest': 'src/web/install/manifest.json',
  '/app-icon.svg': 'src/web/install/app-icon.svg',
  '/icon-192.png': 'src/web/install/icon-192.png',
  '/icon-512.png': 'src/web/install/icon-512.png',
  '/icon-status.png': 'src/web/install/icon-status.png',
}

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

/** The rules have a fixed address, so that they can be built again for other games, and nothing else need change. */
const rulesApart = {
  name: 'rules-apart',
  setup(bundler) {
    bundler.onResolve({ filter: /\/index\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (resolve(resolveDir, path) !== resolve(RULES)) return null
      if (kind === 'dynamic-import') return { path: '/rules.js', external: true }
      return { errors: [{ text: 'Get the rules from src/web/rules/load.ts, so that they are fetched late.' }] }
    })
  },
}

function browserBuild({ isDev }) {
  return {
    outdir: OUT,
    bundle: true,
    minify: !isDev,
    sourcemap: true,
    target: TARGET,
    // esbuild cannot lower a regular expression, and would leave it to throw in the browser.
    logOverride: { 'unsupported-regexp': 'error' },
    // Safari lacks only the names of the newest scripts.
    supported: { 'regexp-unicode-property-escapes': true },
    write: false,
    logLevel: 'warning',
  }
}

/** esbuild's options for /rules.js, the one file that depends on which games are served. */
export function rulesBuild({ isDev }) {
  return { ...browserBuild({ isDev }), entryPoints: { rules: RULES }, format: 'esm' }
}

/** The tags that load the style sheet, the script, and at the same time the scripts that it imports. */
function loadingTags({ outputs }) {
  const builtFrom = (source) => Object.keys(outputs).find((path) => outputs[path].entryPoint === source)
  const imported = outputs[builtFrom(SCRIPT)].imports.filter(({ kind }) => kind === 'import-statement')
  return [
    `<link rel="stylesheet" href="${urlOf(builtFrom(STYLES))}">`,
    `<script type="module" src="${urlOf(builtFrom(SCRIPT))}"></script>`,
    ...imported.map(({ path }) => `<link rel="modulepreload" href="${urlOf(path)}">`),
  ]
}

/** The patterns of the addresses that are answered with the web table's page. */
export async function screenPaths() {
  return Object.values((await importAlone('src/web/paths.ts')).SCREEN_PATHS)
}

/**
 * The web table: one page, one style sheet, and scripts that load as they are wanted. Their names hold a hash of their
 * contents, so a browser may keep them for ever, and never mixes two versions.
 */
export async function webFiles({ isDev }) {
  const common = browserBuild({ isDev })
  const [table, ...apart] = await Promise.all([
    build({
      ...common,
      entryPoints: [SCRIPT, STYLES],
      entryNames: 'app/[name]-[hash]',
      chunkNames: 'app/[name]-[hash]',
      splitting: true,
      plugins: [rulesApart, appInOneFile],
      format: 'esm',
      metafile: true,
    }),
    // Its name is fixed, so that browsers find each new version.
    build({ ...common, entryPoints: { 'service-worker': SERVICE_WORKER } }),
    build(rulesBuild({ isDev })),
  ])
  const copied = { ...COPIED, ...(isDev && { '/reload.js': 'scripts/build/pages/reload.js' }) }
  const tags = [...loadingTags(table.metafile), ...(isDev ? ['<script type="module" src="/reload.js"></script>'] : [])]
  return Object.fromEntries([
    ['/', readFileSync('src/web/index.html', 'utf8').replace('<!-- styles and scripts -->', tags.join('\n    '))],
    ...Object.entries(copied).map(([path, source]) => [path, readFileSync(source)]),
    ...[table, ...apart].flatMap(({ outputFiles }) => outputFiles).map(({ path, contents }) => [urlOf(path), contents]),
  ])
}
