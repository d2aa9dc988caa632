// Plays both games through the client that openapi-typescript makes from openapi.yaml, with nothing else of Postcard's.
import assert from 'node:assert/strict'
import createClient from 'openapi-fetch'
import type { components, paths } from './dist/api.js'
import { withServer } from './server.js'

type Schemas = components['schemas']

function answerOf<Data>({ data, error }: { data?: Data | string; error?: unknown }): Data {
  assert(data && typeof data !== 'string', JSON.stringify(error))
  return data
}

async function play(baseUrl: string, body: Schemas['CreateMatchRequest']): Promise<void> {
  const { token } = answerOf(await createClient<paths>({ baseUrl }).POST('/v1/players', { body: { name: 'Ada' } }))
  const api = createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } })
  let match = answerOf<Schemas['Match']>(await api.POST('/v1/matches', { body }))
  const path = { id: match.id }
  while (match.status === 'active') {
    const legal = match.you?.legalMoves[0]
    if (legal)
      answerOf(
        await api.POST('/v1/matches/{id}/moves', {
          params: { path },
          body: { moves: [legal.move], expectedVersion: match.version },
        }),
      )
    match = answerOf<Schemas['Match']>(await api.GET('/v1/matches/{id}', { params: { path, query: { wait: 30 } } }))
  }
  const bySeat = match.game === 'kings-corners' ? match.table?.scores : match.table?.towers
  assert.equal(bySeat?.length, 2)
  const query = { after: match.lastEvent - 1 }
  const [last] = answerOf(await api.GET('/v1/matches/{id}/events', { params: { path, query } })).items
  assert(last?.type === 'match.finished')
  const result: Schemas['Result'] | undefined = last.data.result
  assert.deepEqual(result, match.result)
  console.log(`${match.game}: ${last.text}`)
}

await withServer(async (url) => {
  await play(url, { game: 'kings-corners', bots: ['standard'], options: { maxDeals: 1 } })
  await play(url, { game: 'royal-towers', bots: ['standard'], clock: { maxTimeouts: 2 }, practice: { seed: 'a' } })
})
