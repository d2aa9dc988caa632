import { operatorObject } from '../../objects/ids.ts'
import { pageQuerySchema } from '../../protocol/common.ts'
import type { Stats } from '../../protocol/operator.ts'
import {
  operatorLogPageSchema,
  pauseBodySchema,
  reportPageSchema,
  reportSchema,
  reportsQuerySchema,
  statsSchema,
  updateReportBodySchema,
} from '../../protocol/operator.ts'
import { accept } from '../../protocol/refusal.ts'
import { setPause } from '../pause.ts'
import { replyWith } from '../reply.ts'
import type { Route } from '../route.ts'
import { route } from '../route.ts'

const common = { tag: 'Operator', access: 'operator', problems: ['not-found'] } as const

/** Prometheus's text format. It holds only numbers, and none of anyone's words. */
function metricsOf({ players, activePlayers, matches, openReports, failingMail }: Stats): string {
  const gauge = (name: string, help: string, samples: string[]): string[] => [
    `# HELP postcard_${name} ${help}`,
    `# TYPE postcard_${name} gauge`,
    ...samples.map((sample) => `postcard_${name}${sample}`),
  ]
  const byStatus = Object.entries(matches).map(([status, count]) => `{status="${status}"} ${count}`)
  return [
    ...gauge('players', 'Accounts.', [` ${players}`]),
    ...gauge('active_players', 'Accounts seen in the last week.', [` ${activePlayers}`]),
    ...gauge('matches', 'Matches, by status.', byStatus),
    ...gauge('open_reports', 'Reports that are not closed.', [` ${openReports}`]),
    ...gauge('failing_mail', 'Confirmed addresses that are failing.', [` ${failingMail}`]),
    '',
  ].join('\n')
}

export const OPERATOR_ROUTES: Route[] = [
  route({
    ...common,
    id: 'listReports',
    method: 'GET',
    path: '/v1/admin/reports',
    summary: 'List the reports',
    description: 'Open ones first, and the newest first.',
    query: reportsQuerySchema,
    answer: reportPageSchema,
    handle: async ({ env, query }) => accept({ answer: await operatorObject(env).listReports(query) }),
  }),
  route({
    ...common,
    id: 'updateReport',
    method: 'PATCH',
    path: '/v1/admin/reports/{id}',
    summary: 'Close or reopen a report',
    description: 'Nobody is told. Safe to repeat.',
    body: updateReportBodySchema,
    bodyExample: { closed: true },
    answer: reportSchema,
    handle: async ({ env, params, body }) => replyWith(await operatorObject(env).closeReport(params.id, body.closed)),
  }),
  route({
    ...common,
    id: 'pause',
    method: 'PUT',
    path: '/v1/admin/pause',
    summary: 'Stop every clock',
    description: 'Moves may still be made. `GET /v1/server` shows the message, which pausing again changes.',
    body: pauseBodySchema,
    bodyExample: { message: 'Closed for the holidays, until 2 January.' },
    status: 204,
    handle: async ({ env, body }) => {
      await setPause(env, body.message)
      return accept({ answer: null })
    },
  }),
  route({
    ...common,
    id: 'resume',
    method: 'DELETE',
    path: '/v1/admin/pause',
    summary: 'Let the clocks run again',
    description: 'Each deadline moves on by the time for which its clock stood. Safe to repeat.',
    status: 204,
    handle: async ({ env }) => {
      await setPause(env, null)
      return accept({ answer: null })
    },
  }),
  route({
    ...common,
    id: 'getStats',
    method: 'GET',
    path: '/v1/admin/stats',
    summary: 'Get the counts',
    description: 'Of players, matches, open reports and failing addresses.',
    answer: statsSchema,
    drawn: 'metrics',
    handle: async ({ env }) => {
      const stats = await operatorObject(env).stats()
      return accept({ answer: stats, drawing: () => metricsOf(stats) })
    },
  }),
  route({
    ...common,
    id: 'listOperatorLog',
    method: 'GET',
    path: '/v1/admin/log',
    summary: 'List what the operator has done',
    description: 'Each change made by these routes, newest first.',
    query: pageQuerySchema,
    answer: operatorLogPageSchema,
    handle: async ({ env, query }) => accept({ answer: await operatorObject(env).listLog(query) }),
  }),
]
