import { readFileSync } from 'node:fs'
import { build } from 'esbuild'

const read = (name) => readFileSync(`src/web/install/${name}`)

/** What makes the web table an app. The service worker's name is fixed, so that browsers find each new version. */
export async function installFiles() {
  const { outputFiles } = await build({
    entryPoints: ['src/web/service-worker/main.ts'],
    bundle: true,
    minify: true,
    target: 'es2022',
    write: false,
    logLevel: 'warning',
  })
  const icons = ['icon-192.png', 'icon-512.png', 'icon-status.png']
  return {
    '/service-worker.js': { type: 'text/javascript; charset=utf-8', body: outputFiles[0].text },
    '/manifest.webmanifest': { type: 'application/manifest+json', body: read('manifest.json') },
    '/app-icon.svg': { type: 'image/svg+xml', body: read('app-icon.svg') },
    ...Object.fromEntries(icons.map((name) => [`/${name}`, { type: 'image/png', body: read(name) }])),
  }
}
