import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { person } from './support/person.ts'
import { startProxy } from './support/proxy.ts'
import { serve } from './support/server.ts'

test('an invitation says that its deal is fixed, and a move whose answer was lost is not played again in a later turn', async () => {
  const server = await serve()
  let isLosing = false
  const proxy = await startProxy(server, () => (isLosing && proxy.requests.at(-1).method === 'POST' ? 'drop' : null))
  const [ada, visitor] = [person(), new Postcard({ url: server.url })]
  await ada.run('signup', 'Ada', '--server', proxy.url)
  const { matches } = visitor.withToken((await visitor.signUp('Bo')).token)
  const players = [(await ada.json('whoami')).id]
  const { id } = await matches.create({ game: 'kings-corners', players, practice: { firstSeat: 1 } })
  await expect.poll(() => ada.run('inbox')).toMatch(/the host fixed the deal.*INVITED/)
  await ada.run('accept', id)

  isLosing = true
  expect((await ada.attempt('move', id, 'end')).code).toBe(3)
  isLosing = false
  await matches.play(await matches.get(id), 'end')
  expect(await ada.attempt('move', id, 'end')).toMatchObject({ code: 1, stderr: expect.stringContaining('no answer') })
  expect((await matches.get(id)).turn).toMatchObject({ seat: 1, number: 3 })

  await ada.run('move', id, 'end')
  await matches.play(await matches.get(id), 'end')
  await ada.run('move', id, 'end')
  expect((await matches.get(id)).turn.number).toBe(6)
})
