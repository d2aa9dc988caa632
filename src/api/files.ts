import { ASSETS } from '#assets'
import { isFresh } from './reply.ts'
import { respond } from './responses.ts'
import type { ApiContext } from './route.ts'

export function isFile(path: string): boolean {
  return Object.hasOwn(ASSETS, path)
}

/** Serves a file from inside the bundle, which makes it the same wherever the Worker runs. */
export function fileResponse(context: ApiContext, path: string): Response | null {
  const file = isFile(path) ? ASSETS[path] : undefined
  if (!file) return null
  const { etag } = file
  const headers = { ...file.headers, etag, 'cache-control': 'public, no-cache' }
  return isFresh(context, etag)
    ? respond(304, null, headers)
    : respond(200, file.body, { ...headers, 'content-type': file.type })
}
