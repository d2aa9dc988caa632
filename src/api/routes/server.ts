import manifest from '../../../package.json' with { type: 'json' }
import { pushKey } from '../../objects/push-key/push-key.ts'
import { healthSchema } from '../../protocol/common.ts'
import { accept } from '../../protocol/refusal.ts'
import { serverInfoSchema } from '../../protocol/server.ts'
import { hostFor } from '../../runtime/host.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { callerAddress } from '../client-address.ts'
import { checkStorage } from '../health.ts'
import { currentPause } from '../pause.ts'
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
    handle: async (call) => {
      await checkStorage(call)
      return accept({ answer: { status: 'ok' } as const })
    },
  }),

  route({
    method: 'GET',
    access: 'open',
    id: 'getServer',
    path: '/v1/server',
    tag: 'Server',
    summary: 'See what the server offers',
    description: 'Its version, and what its operator has set up.',
    answer: serverInfoSchema,
    handle: async ({ env, origin, request }) => {
      const settings = settingsOf(env)
      return accept({
        answer: {
          version: manifest.version,
          publicUrl: settings.PUBLIC_URL || hostFor(env).trustsHostName ? origin : null,
          clientAddress: callerAddress(request, settings)?.toString() ?? null,
          signupCode: Boolean(settings.SIGNUP_CODE),
          pushKey: await pushKey(env),
          mail: Boolean(settings.SMTP_URL),
          mailReplies: Boolean(settings.MAIL_REPLY_ADDRESS),
          paused: await currentPause(env),
        },
      })
    },
  }),
]
