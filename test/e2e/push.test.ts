import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { checkVapid } from '../support/push-device.ts'
import { signUp } from './support/api.ts'
import { startPushService } from './support/push-service.ts'
import { serve, tempFolder } from './support/server.ts'

const player = async (server, name) => new Postcard({ url: server.url, token: await signUp(server, name) })

test('with no set-up, a turn is pushed over HTTPS, encrypted, and signed with a key that outlasts a restart', async () => {
  const { env, addDevice } = await startPushService()
  const server = await serve({ env })
  const [ada, bo, phone] = [await player(server, 'Ada'), await player(server, 'Bo'), addDevice()]
  const { pushKey } = await bo.server()
  await bo.notifications.subscribe(phone.subscription)
  const { id, invite } = await ada.matches.create({ game: 'kings-corners', practice: { firstSeat: 0 } })
  await bo.matches.join(id, { invite: invite.code })

  await server.kill('SIGKILL')
  await serve({ env, data: server.data, port: server.port })
  await ada.matches.play(await ada.matches.get(id), ['end'])

  await expect.poll(() => phone.pushes, { timeout: 30_000 }).toHaveLength(1)
  const [{ json, headers }] = phone.pushes
  expect(json).toMatchObject({
    web_push: 8030,
    app_badge: 1,
    notification: {
      title: 'Kings Corners with Ada',
      body: expect.stringMatching(/^Your turn, due /),
      navigate: `${server.url}/m/${id}`,
    },
  })
  await checkVapid(headers.authorization, pushKey, phone.subscription.endpoint)
})

test('a push service whose certificate is not trusted gets nothing', async () => {
  const [trusted, other] = [await startPushService(), await startPushService()]
  const { notifications } = await player(await serve({ env: trusted.env }), 'Ada')
  const phone = other.addDevice()
  const { status } = await notifications.testPush((await notifications.subscribe(phone.subscription)).id)
  expect([status, phone.pushes]).toEqual(['failed', []])
})

test('a NODE_EXTRA_CA_CERTS that holds no certificate stops the start, and is named', async () => {
  const file = join(tempFolder(), 'notes.txt')
  writeFileSync(file, 'No certificate here.')
  await expect(serve({ env: { NODE_EXTRA_CA_CERTS: file } })).rejects.toThrow(
    `NODE_EXTRA_CA_CERTS names ${file}, which cannot be used: it holds no PEM certificate`,
  )
})
