import { Hono } from 'hono'
import { excerpt } from '../cards/quote.ts'
import type { Env } from '../objects/env.ts'
import { refuse } from '../protocol/refusal.ts'
import { withinBoundary } from './boundary.ts'
import { fileResponse, isFile } from './files.ts'
import { preflight, problemResponse } from './responses.ts'
import { type ApiContext, originOf, type Route } from './route.ts'
import { COMPANY_ROUTES } from './routes/company.ts'
import { GAME_ROUTES } from './routes/games.ts'
import { MATCH_ROUTES } from './routes/matches.ts'
import { PLAYER_ROUTES } from './routes/players.ts'
import { TOKEN_ROUTES } from './routes/tokens.ts'
import { WEBHOOK_ROUTES } from './routes/webhooks.ts'

const ROUTES: Route[] = [
  ...PLAYER_ROUTES,
  ...TOKEN_ROUTES,
  ...GAME_ROUTES,
  ...MATCH_ROUTES,
  ...COMPANY_ROUTES,
  ...WEBHOOK_ROUTES,
]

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

function dispatch(context: ApiContext, routes: Route[]): Response | Promise<Response> {
  const method = context.req.method === 'HEAD' ? 'GET' : context.req.method
  const found = routes.find(({ operation }) => operation.method === method)
  return found
    ? found.serve(context)
    : wrongMethod(
        context,
        routes.map(({ operation }) => operation.method),
      )
}

export const app = new Hono<{ Bindings: Env }>()

app.options('*', preflight)
for (const [path, routes] of Map.groupBy(ROUTES, ({ operation }) => operation.path)) {
  // One handler for each path keeps Hono on its fast way, with no chain of handlers to compose.
  app.on(['GET', 'POST', 'PUT', 'PATCH', 'DELETE'], path.replace(/\{(\w+)\}/g, ':$1'), (context) =>
    withinBoundary(context, path, () => dispatch(context, routes)),
  )
}
app.notFound((context) => withinBoundary(context, '*', () => noRoute(context)))
