import { healthSchema } from '../../protocol/common.ts'
import { accept } from '../../protocol/refusal.ts'
import { checkStorage } from '../health.ts'
import { type Route, route } from '../route.ts'

export const SERVER_ROUTES: Route[] = [
  route({
    method: 'GET',
    access: 'open',
    id: 'getHealth',
    path: '/v1/health',
    tag: 'Server',
    summary: 'Check the server',
    description:
      'Answers 200 while the settings are sound and storage takes writes, and otherwise 503 with the reason.',
    answer: healthSchema,
    handle: async ({ env }) => {
      await checkStorage(env)
      return accept({ answer: { status: 'ok' } as const })
    },
  }),
]
