import type * as z from 'zod'
import type { Price } from '../limits/prices.ts'
import type { ProblemCode } from '../protocol/problem-codes.ts'

/** Who may call: anyone, a token with at least this scope, the holder of the operator's secret, or their mail server. */
export type Access = 'open' | 'read' | 'play' | 'full' | 'operator' | 'mail-server'

/** All that a route says of itself. Both its checks and the OpenAPI document are made from this. */
export interface Operation<Query = unknown, Body = unknown, Answer = unknown> {
  id: string
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** With parameters in braces. */
  path: string
  /** Its section of the reference. */
  tag:
    | 'Players'
    | 'Signing in'
    | 'Games'
    | 'Matches'
    | 'Tournaments'
    | 'Ratings'
    | 'Webhooks'
    | 'Notifications'
    | 'Server'
    | 'Operator'
  summary: string
  description: string
  access: Access
  query?: z.ZodType<Query>
  body?: z.ZodType<Body>
  bodyExample?: object | string
  /** In place of `body`: one that is not JSON, and reaches the handler as `bytes`. */
  rawBody?: { type: string; mostBytes: number }
  /** 200, unless it says otherwise. */
  status?: 101 | 200 | 201 | 202 | 204 | 303
  /** Absent where the answer has no body. */
  answer?: z.ZodType<Answer>
  /** In place of `answer`: the handler gives the bytes of an image. */
  image?: 'image/png' | 'image/svg+xml'
  /** What a socket sends. */
  frame?: z.ZodType
  /** Its own problems, apart from those that `access`, a body or a query can bring to any route. */
  problems?: readonly ProblemCode[]
  /** Needs a seat in the match, which is checked before the form of the request. */
  seated?: boolean | 'or-organiser'
  /** Whether a token that is limited to one match may call it. By default, open routes and that match's own. */
  forOneMatch?: boolean
  /** By default `read` or `write`. */
  price?: Price
  /** No daily limit refuses it, unless its handler passes on `overShare`. By default, reads are and writes are not. */
  essential?: boolean
  /** A suspended account may call it. It may always read. */
  whileSuspended?: boolean
  /** Its match may be woken while the token is checked, and is then the call's `woken`. */
  wakesEarly?: boolean
  /** Honours Idempotency-Key. */
  keyed?: boolean
  /** Takes a body in notation as well as JSON. */
  notation?: boolean
  /** Answers `Accept: text/plain` with the match drawn as text, a log of events, or Prometheus's metrics. */
  drawn?: boolean | 'log' | 'metrics'
  /** Has an ETag, and honours If-None-Match. */
  conditional?: boolean
  /** Answers with a Location header. */
  located?: boolean
}

export function isRead({ method, access }: Pick<Operation, 'method' | 'access'>): boolean {
  return method === 'GET' || access === 'read'
}

export function refusesSuspended(operation: Operation): boolean {
  return (operation.access === 'play' || operation.access === 'full') && !isRead(operation) && !operation.whileSuspended
}

export function isAboutOneMatch({ path }: Operation): boolean {
  return path.startsWith('/v1/matches/{id}')
}
