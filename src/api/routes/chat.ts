import { playedSchema } from '../../protocol/events.ts'
import { messageBodySchema } from '../../protocol/match-requests.ts'
import { askMatch, callerOf } from '../call.ts'
import { type Route, route } from '../route.ts'
import { FROM_A_SEAT } from './match-defaults.ts'
import { replyWithPlayed } from './match-replies.ts'

export const CHAT_ROUTES: Route[] = [
  route({
    ...FROM_A_SEAT,
    id: 'postMessage',
    price: 'message',
    drawn: true,
    path: '/v1/matches/{id}/messages',
    summary: 'Write in the chat',
    description: 'Before, during or after the match. Only those with a seat see the text.',
    body: messageBodySchema,
    bodyExample: { text: 'Good luck!' },
    status: 201,
    answer: playedSchema,
    problems: ['not-found', 'not-seated', 'limit-reached', 'idempotency-key-reused'],
    keyed: true,
    handle: async (call) =>
      replyWithPlayed(await askMatch(call, (match) => match.say(callerOf(call), call.body.text, call.key))),
  }),
]
