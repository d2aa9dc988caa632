import { ASSETS, type Asset, HEADER_SETS, SCREEN_PATHS } from '#assets'
import { digest } from '../protocol/secrets.ts'
import { tagOfGames } from './game-info.ts'
import { originOf } from './origin.ts'
import { isFresh } from './reply.ts'
import { type HeaderValues, respond } from './responses.ts'
import type { ApiContext } from './route.ts'

function fileAt(path: string): Asset | undefined {
  if (SCREEN_PATHS.some((pattern) => pattern.test(path))) return ASSETS['/']
  return Object.hasOwn(ASSETS, path) ? ASSETS[path] : undefined
}

export function isFile(path: string): boolean {
  return fileAt(path) !== undefined
}

function filledIn(context: ApiContext, template: string): string {
  return template
    .replace('{games}', () => tagOfGames(context.env.GAMES))
    .replaceAll('{origin}', () => originOf(context).replaceAll('"', '%22'))
}

/** The web table's page, for an address that has a status or headers of its own. */
export function pageResponse(context: ApiContext, status: number, headers: HeaderValues): Response {
  const page = ASSETS['/']
  if (!page || !('template' in page)) throw new Error('The build has no page.')
  return respond(status, filledIn(context, page.template), { ...HEADER_SETS[page.headers], ...headers })
}

/** On Cloudflare only the templates come this far: the other files are static assets there, with the same headers. */
export function fileResponse(context: ApiContext, path: string): Response | null {
  const file = fileAt(path)
  if (!file) return null
  const text = 'template' in file ? filledIn(context, file.template) : null
  const etag = text === null ? file.etag : `"${digest(text)}"`
  const headers: HeaderValues = { etag: `W/${etag}`, vary: 'Accept-Encoding', ...HEADER_SETS[file.headers] }
  // A template names the origin that its caller gave, which no shared cache may pass on to someone else.
  if ('template' in file) headers['cache-control'] = 'private, no-cache'
  if (isFresh(context.req.raw, etag)) return respond(304, null, headers)
  if ('template' in file) return respond(200, text, headers)
  if (!context.env.FILES) return null
  const gzipped = new Uint8Array(context.env.FILES, file.start, file.length)
  if (/\bgzip\b(?!;q=0(?:$|,))/.test(context.req.header('accept-encoding') ?? ''))
    return respond(200, gzipped, { ...headers, 'content-encoding': 'gzip' })
  return respond(200, new Blob([gzipped]).stream().pipeThrough(new DecompressionStream('gzip')), headers)
}
