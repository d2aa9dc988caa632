import type { Context } from 'hono'
import type { Env } from '../objects/env.ts'
import type { Settings } from '../protocol/settings.ts'
import { publicOrigin, settingsOf } from '../runtime/settings.ts'
import { forwarded } from './forwarded.ts'

const HOST = /^([\w.-]{1,253}|\[[\da-f:.]{2,45}\])(:\d{1,5})?$/i

/** The address that the caller asked for, before any trusted proxy passed the request on. */
export function calledAt(request: Request, settings: Settings): string {
  const host = forwarded(request, settings, 'x-forwarded-host')
  const proto = forwarded(request, settings, 'x-forwarded-proto')
  if (host === null && proto === null) return request.url
  const direct = new URL(request.url)
  // For a socket, some proxies say ws or wss.
  const protocol = proto === null ? direct.protocol : /^(https|wss)$/i.test(proto) ? 'https:' : 'http:'
  const isHost = host !== null && HOST.test(host) && URL.canParse(`http://${host}`)
  return `${protocol}//${isHost ? host : direct.host}`
}

/**
 * Where the caller's own links lead. Without PUBLIC_URL the caller can choose it, so it may go only into their own
 * answer, or to a receiver that they name.
 */
export function originOf({ env, req }: Context<{ Bindings: Env }>): string {
  return publicOrigin(env, calledAt(req.raw, settingsOf(env)))
}
