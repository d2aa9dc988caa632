import { healthSchema } from '../../protocol/common.ts'
import { accept } from '../../protocol/refusal.ts'
import { type Route, route } from '../route.ts'

export const SERVER_ROUTES: Route[] = [
  route({
    method: 'GET',
    access: 'open',
    id: 'getHealth',
    path: '/v1/health',
    tag: 'Server',
    summary: 'Check the server',
    description: 'Answers while the Worker runs with sound settings. It touches no storage.',
    answer: healthSchema,
    handle: async () => accept({ answer: { status: 'ok' } as const }),
  }),
]
