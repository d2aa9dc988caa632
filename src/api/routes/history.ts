import { limitsOf } from '../../objects/limits-of.ts'
import type { Page } from '../../protocol/common.ts'
import {
  adviceQuerySchema,
  adviceSchema,
  type Position,
  positionPageSchema,
  positionsQuerySchema,
} from '../../protocol/history.ts'
import { layoutQuerySchema, layoutSchema } from '../../protocol/layout.ts'
import { askMatch, callerOf } from '../call.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'
import { LOOKING } from './match-defaults.ts'

export const HISTORY_ROUTES: Route[] = [
  route({
    ...LOOKING,
    id: 'listPositions',
    price: 'list',
    path: '/v1/matches/{id}/positions',
    summary: 'List a match’s positions',
    description:
      'The table and the hands after each `deal.started` and each `move.made`, oldest first, so that a client can animate a turn or replay a match with no rules of its own. A move that ends a deal shows the table as it was scored.',
    query: positionsQuerySchema,
    answer: positionPageSchema,
    problems: ['not-found'],
    handle: async (call) => {
      const { invite, cursor, limit } = call.query
      const after = cursor === undefined ? call.query.after : Number(cursor)
      return replyWith<Page<Position>>(
        await askMatch(call, (match) => match.positions(callerOf(call, invite), after, limit)),
      )
    },
  }),

  route({
    ...LOOKING,
    id: 'getLayout',
    path: '/v1/matches/{id}/layout',
    summary: 'Get a match’s layout',
    description:
      'The table as a grid of spots, so that a client can draw any game with no code for it. A seat also gets its hand, as the spot `hand`.',
    query: layoutQuerySchema,
    answer: layoutSchema,
    problems: ['not-found'],
    conditional: true,
    handle: async (call) =>
      replyWith(await askMatch(call, (match) => match.layout(callerOf(call, call.query.invite), call.query.at))),
  }),

  route({
    ...LOOKING,
    id: 'getAdvice',
    price: 'advice',
    essential: false,
    path: '/v1/matches/{id}/advice',
    summary: 'Ask what the expert would play',
    description:
      'The expert’s moves from a position up to its next final one. It is for those with a seat. Until the match is over it takes no `at`, and is given only on the caller’s turn, with no other player and no organiser.',
    access: 'read',
    seated: true,
    query: adviceQuerySchema,
    answer: adviceSchema,
    problems: ['not-found', 'not-seated', 'advice-closed'],
    handle: async (call) =>
      limitsOf(call.env).take(call.identity.player, 'advice') ??
      replyWith(await askMatch(call, (match) => match.advice(callerOf(call), call.query.at))),
  }),
]
