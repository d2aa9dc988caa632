// Plays both games through the client that Hey API makes from openapi.yaml, which checks every request and answer against it.
import assert from 'node:assert/strict'
import { createClient } from './hey/client/index.js'
import {
  type Card,
  type CreateMatchRequest,
  createMatch,
  getMatch,
  listEvents,
  playMoves,
  signUp,
} from './hey/index.js'
import { zEventPage } from './hey/zod.gen.js'
import { withServer } from './server.js'

async function play(baseUrl: string, body: CreateMatchRequest): Promise<void> {
  const signedUp = await signUp({ client: createClient({ baseUrl }), body: { name: 'Ada' }, throwOnError: true })
  const api = { client: createClient({ baseUrl, auth: signedUp.data.token }), throwOnError: true } as const
  let { data: match } = await createMatch({ ...api, body })
  const path = { id: match.id }
  while (match.status === 'active') {
    const move = match.you?.legalMoves[0]?.move
    if (move && 'card' in move) {
      const card: Card = move.card
      assert(match.you?.hand.includes(card))
    }
    if (move) await playMoves({ ...api, path, body: { moves: [move], expectedVersion: match.version } })
    match = (await getMatch({ ...api, path, query: { wait: 30 } })).data
  }
  const { data: page } = await listEvents({ ...api, path, query: { after: Math.max(0, match.lastEvent - 20) } })
  const last = page.items.at(-1)
  assert(last?.type === 'match.finished')
  assert.deepEqual(last.data.result, match.result)

  const later = { ...page, items: [{ ...last, type: 'trick.taken', data: { cards: 4 } }] }
  assert.deepEqual(zEventPage.parse(later), later)
  console.log(`${match.game}: ${last.text}`)
}

await withServer(async (url) => {
  await play(url, { game: 'kings-corners', bots: ['standard'], options: { maxDeals: 1 } })
  await play(url, { game: 'royal-towers', bots: ['standard'], practice: { seed: 'a' } })
})
