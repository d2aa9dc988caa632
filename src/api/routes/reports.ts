import { operatorObject } from '../../objects/ids.ts'
import type { NewReport } from '../../objects/operator/reports.ts'
import { isoTime } from '../../protocol/durations.ts'
import type { FiledReport } from '../../protocol/operator.ts'
import { filedReportSchema, reportBodySchema } from '../../protocol/operator.ts'
import { accept, notFound, refuseField } from '../../protocol/refusal.ts'
import { digest } from '../../protocol/secrets.ts'
import { keyReused } from '../../runtime/idempotency.ts'
import { randomText } from '../../runtime/random.ts'
import { askMatch, callerOf, ownPlayer } from '../call.ts'
import { findPlayer } from '../player-stubs.ts'
import type { Route } from '../route.ts'
import { route } from '../route.ts'

function filed({ id, player, match, reason, createdAt }: NewReport): FiledReport {
  return { id, player, match, reason, createdAt }
}

export const REPORT_ROUTES: Route[] = [
  route({
    id: 'createReport',
    tag: 'Players',
    method: 'POST',
    path: '/v1/reports',
    summary: 'Report a player to the operator',
    description: 'Up to ten a day. The player is not told, and is not blocked by it.',
    access: 'play',
    price: 'message',
    essential: true,
    body: reportBodySchema,
    bodyExample: { player: 'p_example', match: 'm_example', reason: 'Insults in the chat.' },
    status: 201,
    answer: filedReportSchema,
    problems: ['not-found', 'idempotency-key-reused'],
    keyed: true,
    handle: async (call) => {
      const { env, identity, body, key } = call
      if (body.player === identity.player) return refuseField('/player', 'You cannot report yourself.')
      const id = `r_${key === null ? randomText(18) : digest(`${identity.player} ${key}`)}`
      const earlier = key === null ? null : await operatorObject(env).findReport(id)
      if (earlier) {
        const isSame = earlier.player === body.player && earlier.match === body.match && earlier.reason === body.reason
        return isSame ? accept({ answer: filed(earlier), replayed: true }) : keyReused()
      }
      const reported = (await findPlayer(env, body.player)?.account().describeToOperator()) ?? notFound('player')
      if (!reported.ok) return reported
      const messages =
        body.match === null
          ? accept([])
          : await askMatch({ ...call, params: { id: body.match } }, (match) =>
              match.messagesOf(callerOf(call), body.player),
            )
      if (!messages.ok) return messages
      const reporterName = await ownPlayer(call).people().takeReport(identity)
      if (!reporterName.ok) return reporterName
      const report: NewReport = {
        id,
        reporter: identity.player,
        reporterName: reporterName.value,
        ...body,
        playerName: reported.value.name,
        messages: messages.value,
        createdAt: isoTime(Date.now()),
      }
      await operatorObject(env).addReport(report)
      return accept({ answer: filed(report) })
    },
  }),
]
