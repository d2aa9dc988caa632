import type { Context } from 'hono'
import type { Env } from '../objects/env.ts'
import { publicOrigin } from '../runtime/settings.ts'

export function originOf(context: Context<{ Bindings: Env }>): string {
  return publicOrigin(context.env, context.req.url)
}
