import { Hono } from 'hono'
import { TrieRouter } from 'hono/router/trie-router'
import { excerpt } from '../cards/quote.ts'
import type { Env } from '../objects/env.ts'
import { refuse } from '../protocol/refusal.ts'
import { withinBoundary } from './boundary.ts'
import { fileResponse, isFile } from './files.ts'
import { OAUTH_ENDPOINTS } from './oauth/endpoints.ts'
import { oauthRefusal } from './oauth/errors.ts'
import { originOf } from './origin.ts'
import { preflight, problemResponse } from './responses.ts'
import type { ApiContext, Route } from './route.ts'
import { ROUTES } from './routes/all.ts'

function wrongMethod(context: ApiContext, methods: string[]): Response {
  const allow = methods.join(', ')
  return problemResponse(refuse('method-not-allowed', `This path takes ${allow}.`), originOf(context), { allow })
}

function noRoute(context: ApiContext): Response {
  const { method, path } = context.req
  if (isFile(path) && method !== 'GET' && method !== 'HEAD') return wrongMethod(context, ['GET'])
  const detail = `There is nothing at ${excerpt(path)}. /openapi.yaml lists the routes.`
  return fileResponse(context, path) ?? problemResponse(refuse('not-found', detail), originOf(context))
}

function dispatch(context: ApiContext, routes: Pick<Route, 'method' | 'serve'>[]): Response | Promise<Response> {
  const method = context.req.method === 'HEAD' ? 'GET' : context.req.method
  const found = routes.find((route) => route.method === method)
  return found
    ? found.serve(context)
    : wrongMethod(
        context,
        routes.map((route) => route.method),
      )
}

// Hono would first try its RegExpRouter, which cannot hold both /tokens/current and /tokens/:id.
export const app = new Hono<{ Bindings: Env }>({ strict: false, router: new TrieRouter() })

app.options('*', preflight)
for (const [path, routes] of Map.groupBy(ROUTES, (route) => route.path)) {
  // One handler for each path keeps Hono on its fast way, with no chain of handlers to compose.
  app.all(path.replace(/\{(\w+)\}/g, ':$1'), (context) =>
    withinBoundary(context, path, () => dispatch(context, routes)),
  )
}
for (const endpoint of OAUTH_ENDPOINTS) {
  app.all(endpoint.path, (context) =>
    withinBoundary(context, endpoint.path, () => dispatch(context, [endpoint]), oauthRefusal),
  )
}
app.notFound((context) => withinBoundary(context, '*', () => noRoute(context)))
