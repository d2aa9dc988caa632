import { abortAllDurableObjects } from 'cloudflare:test'
import { expect, test } from 'vitest'
import { ok, signUp } from './support/api.ts'
import { wipe } from './support/wipe.ts'

test('what one file of tests leaves in sleeping objects does not reach the next', async () => {
  const find = async () => ok((await signUp()).post('/v1/matches/find', { game: 'kings-corners' }))
  await find()
  await abortAllDurableObjects()
  await wipe()
  expect((await find()).status).toBe('waiting')
})
