import { drawMatch } from '../../match/drawing.ts'
import { playedSchema } from '../../protocol/events.ts'
import type { MovesBody } from '../../protocol/match-requests.ts'
import { movesBodySchema, movesQuerySchema, previewQuerySchema } from '../../protocol/match-requests.ts'
import { previewSchema } from '../../protocol/matches.ts'
import { accept, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { askMatch, callerOf } from '../call.ts'
import { type Route, route } from '../route.ts'
import { FROM_A_SEAT } from './match-defaults.ts'
import { replyWithPlayed } from './match-replies.ts'

function movesOf({ query, body }: { query: { expectedVersion?: number }; body: MovesBody }): Outcome<MovesBody> {
  const expectedVersion = body.expectedVersion ?? query.expectedVersion
  if (query.expectedVersion === undefined || query.expectedVersion === expectedVersion)
    return accept({ ...body, expectedVersion })
  return refuseField('/expectedVersion', 'The body and the query disagree. Send it in only one of them.')
}

const moving = {
  ...FROM_A_SEAT,
  query: movesQuerySchema,
  body: movesBodySchema,
  notation: true,
  drawn: true,
  bodyExample: { moves: ['play 7H N', { type: 'end' }], expectedVersion: 2 },
} as const
const MOVE_PROBLEMS = [
  'not-found',
  'not-seated',
  'match-not-active',
  'stale-version',
  'not-your-turn',
  'illegal-move',
  'move-after-final',
] as const

export const MOVE_ROUTES: Route[] = [
  route({
    ...moving,
    id: 'playMoves',
    price: 'move',
    essential: true,
    path: '/v1/matches/{id}/moves',
    summary: 'Play moves',
    description:
      'Applies the moves in order, all or none. Nothing may follow a final move. Send `expectedVersion`, or a late request can land in a later turn. The body may also be notation alone, such as `play 7h n, end`.',
    answer: playedSchema,
    problems: [...MOVE_PROBLEMS, 'idempotency-key-reused'],
    keyed: true,
    wakesEarly: true,
    handle: async (call) => {
      const body = movesOf(call)
      return body.ok
        ? replyWithPlayed(
            await askMatch(call, (match) => (call.woken ?? match).move(callerOf(call), body.value, call.key)),
          )
        : body
    },
  }),

  route({
    ...moving,
    id: 'previewMoves',
    path: '/v1/matches/{id}/preview',
    query: previewQuerySchema,
    summary: 'Preview moves',
    description:
      'The match as these moves would leave it. Nothing is stored. A final move is checked but not applied, since it could turn up a hidden card.',
    access: 'read',
    answer: previewSchema,
    problems: [...MOVE_PROBLEMS],
    handle: async (call) => {
      const body = movesOf(call)
      const preview = body.ok ? await askMatch(call, (match) => match.preview(callerOf(call), body.value)) : body
      if (!preview.ok) return preview
      return accept({
        answer: preview.value,
        drawing: (games) =>
          (call.query.parts ? '' : 'A preview: nothing was played.\n\n') +
          drawMatch(games.of(preview.value.match), preview.value.match, [], call.query.parts?.split(',')),
      })
    },
  }),
]
