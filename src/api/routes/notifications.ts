import { notificationSettingsSchema, updateNotificationsBodySchema } from '../../protocol/notifications.ts'
import { ownPlayer } from '../call.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

const common = { tag: 'Notifications', access: 'full', answer: notificationSettingsSchema } as const

export const NOTIFICATION_ROUTES: Route[] = [
  route({
    ...common,
    id: 'getNotifications',
    method: 'GET',
    path: '/v1/me/notifications',
    summary: 'Get your notification settings',
    description: 'How and when push and mail reach you. Webhooks do not heed them.',
    handle: async (call) => replyWith(await ownPlayer(call).notifications().settings(call.identity)),
  }),

  route({
    ...common,
    id: 'updateNotifications',
    method: 'PATCH',
    path: '/v1/me/notifications',
    summary: 'Change your notification settings',
    description: 'Takes any of the fields. New quiet hours also apply to whatever is being held.',
    body: updateNotificationsBodySchema,
    bodyExample: { timeZone: 'Europe/Paris', quietHours: { from: '22:00', to: '08:00' } },
    handle: async (call) => replyWith(await ownPlayer(call).notifications().update(call.identity, call.body)),
  }),
]
