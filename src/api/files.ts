import { ASSETS, SCREEN_PATHS } from '#assets'
import { isFresh } from './reply.ts'
import { respond } from './responses.ts'
import { type ApiContext, originOf } from './route.ts'

function fileAt(path: string): (typeof ASSETS)[string] | undefined {
  if (SCREEN_PATHS.some((pattern) => pattern.test(path))) return ASSETS['/']
  return Object.hasOwn(ASSETS, path) ? ASSETS[path] : undefined
}

export function isFile(path: string): boolean {
  return fileAt(path) !== undefined
}

/** Serves a file from inside the bundle, which makes it the same wherever the Worker runs. */
export function fileResponse(context: ApiContext, path: string): Response | null {
  const file = fileAt(path)
  if (!file) return null
  const headers = {
    etag: `W/${file.etag}`,
    'cache-control': 'public, no-cache',
    vary: 'Accept-Encoding',
    ...file.headers,
  }
  if (isFresh(context, file.etag)) return respond(304, null, headers)
  const typed = { ...headers, 'content-type': file.type }
  if (file.template) {
    const origin = originOf(context).replaceAll('"', '%22')
    return respond(200, file.template.split('{origin}').join(origin), typed)
  }
  const gzipped = Uint8Array.fromBase64(file.gzipped)
  if (/\bgzip\b(?!;q=0(?:$|,))/.test(context.req.header('accept-encoding') ?? ''))
    return respond(200, gzipped, { ...typed, 'content-encoding': 'gzip' })
  return respond(200, new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip')), typed)
}
