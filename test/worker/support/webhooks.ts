import { MINUTE } from '../../../src/protocol/durations.ts'
import { ok } from './api.ts'
import { FIXED_DEAL, seated } from './matches.ts'
import { passTime } from './objects.ts'
import { newReceiver } from './receiver.ts'

export const NO_CLOCK = { ...FIXED_DEAL, clock: { turnSeconds: null } }

/** Bo's webhook, for chat unless told otherwise, kept by the match or by Bo's own object. */
export async function hooked(kind, settings = {}, matchSettings = NO_CLOCK) {
  const [table, receiver] = [await seated(matchSettings), newReceiver()]
  const { ada, bo, id, path } = table
  await passTime(MINUTE, [id])
  const match = kind === 'seat' ? id : null
  const webhook = await ok(
    bo.post('/v1/webhooks', { url: receiver.url, match, events: ['message.posted'], ...settings }),
  )
  const hook = `/v1/webhooks/${webhook.id}`
  const pass = (time, options) => passTime(time, [id, bo.id], options)
  return {
    ...table,
    receiver,
    webhook,
    hook,
    pass,
    keeper: match ?? bo.id,
    say: (text) => ok(ada.post(`${path}/messages`, { text })),
    log: async () => (await ok(bo.get(`${hook}/deliveries?limit=200`))).items,
  }
}

export const textsOf = (requests) => requests.map(({ body }) => JSON.parse(body).data.event.data.text)
export const accepted = async (receiver) => (await receiver.requests()).filter(({ status }) => status === 204)
