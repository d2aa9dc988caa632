import { ASSETS } from '#assets'
import { isFresh } from './reply.ts'
import { respond } from './responses.ts'
import type { ApiContext } from './route.ts'

// The web table is one page, which shows a screen for each of these.
const SCREENS = /^\/(m\/[\w-]+|new|settings|sign-in)$/

function fileAt(path: string): (typeof ASSETS)[string] | undefined {
  if (SCREENS.test(path)) return ASSETS['/']
  return Object.hasOwn(ASSETS, path) ? ASSETS[path] : undefined
}

export function isFile(path: string): boolean {
  return fileAt(path) !== undefined
}

/** Serves a file from inside the bundle, which makes it the same wherever the Worker runs. */
export function fileResponse(context: ApiContext, path: string): Response | null {
  const file = fileAt(path)
  if (!file) return null
  const { etag } = file
  const headers = { ...file.headers, etag, 'cache-control': 'public, no-cache' }
  return isFresh(context, etag)
    ? respond(304, null, headers)
    : respond(200, file.body, { ...headers, 'content-type': file.type })
}
