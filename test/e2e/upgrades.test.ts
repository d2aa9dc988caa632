import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Ajv from 'ajv/dist/2020.js'
import { describe, expect, test } from 'vitest'
import { breakingChanges } from '../../scripts/release/breaking-changes.ts'
import { Postcard, verifyWebhook } from '../../src/client/index.ts'
import { verifyRecord } from '../../src/match/verify.ts'
import { GAMES } from '../games/catalogues.ts'
import { newAuthenticator } from '../support/authenticator.ts'
import { message } from '../support/mail-programs.ts'
import { checkVapid } from '../support/push-device.ts'
import { call, playOneMove, startMatch } from './support/api.ts'
import { INBOUND_SECRET, mailboxAt, newRelay, serveWithMail } from './support/mail.ts'
import { startPushService } from './support/push-service.ts'
import { startReceiver } from './support/receiver.ts'
import {
  BEFORE_1_2,
  clientOf,
  dataOf,
  inEachObject,
  RELEASED_AT,
  RELEASES,
  savedBy,
  unpacked,
} from './support/released.ts'
import { serve, tempFolder } from './support/server.ts'

const SPEC = JSON.parse(readFileSync('dist/openapi.json', 'utf8'))

describe.each(RELEASES)('what version %s left', (version) => {
  const folder = join('test/released', version)
  const unzip = (name) => savedBy(version, name)

  test('opens whole, delivers its pending webhooks, and plays on to the end', async () => {
    const { tokens, ids, webhooks, answers, operatorSecret } = unzip('expected.json.gz')
    const [receiver, freshly] = [await startReceiver(), Date.now()]
    const data = dataOf(version, { webhook: receiver.url }, freshly)
    const server = await serve({
      data,
      flags: ['--no-rate-limits'],
      env: { POSTCARD_PUBLIC_URL: RELEASED_AT, ...(operatorSecret && { POSTCARD_OPERATOR_SECRET: operatorSecret }) },
    })

    for (const { token, path, body } of answers) {
      if (body.status === 'waiting') body.createdAt = new Date(freshly).toISOString()
      if (path === '/webhooks') for (const webhook of body.items) webhook.url = `${new URL(receiver.url).origin}/***`
      // A sentence is written when it is read, and since 1.2.0 counts seats from 1.
      for (const event of (BEFORE_1_2.includes(version) && body.items) || [])
        if (event.text) event.text = event.text.replace(/(?<=took seat )\d/, (seat) => +seat + 1)
      expect((await call(server, 'GET', `/v1${path}`, { token })).body, path).toMatchObject(body)
    }

    const inboxes = await Promise.all(tokens.map((token) => new Postcard({ url: server.url, token }).inbox().all()))
    for (const { needs, yourTurn, unread, lastMessage } of inboxes.flat())
      expect([needs === 'move', unread]).toEqual([yourTurn, lastMessage !== null])
    const finished = inboxes[0].filter(({ status }) => status === 'finished')
    const [record] = await new Postcard({ url: server.url, token: tokens[0] }).people.opponents().all()
    expect(record.played).toBe(
      finished.filter(({ seats }) => seats.some(({ player }) => player === record.player)).length,
    )
    for (const item of inboxes.flat()) expect(item).toMatchObject({ organiser: null, metadata: {}, rematchOf: null })
    expect(inboxes.flat()).toContainEqual(expect.objectContaining({ needs: 'move' }))

    await expect.poll(() => receiver.requests.length, { timeout: 30_000 }).toBe(2)
    for (const { secret } of webhooks) {
      const { data: sent } = await Promise.any(
        receiver.requests.map(({ body, headers }) => verifyWebhook(secret, body, headers)),
      )
      expect(sent.event.data.text).toBe('This is still to be delivered.')
    }

    const players = tokens.map((token) => new Postcard({ url: server.url, token }).matches)
    for (const id of ids) {
      await players[1].join(id)
      const [{ you, table }, events] = [await players[1].get(id), await players[1].events(id).all()]
      const own = events.findLast(({ seat, data }) => seat === you.seat && data.by === 'player')
      expect(you.lastMoved).toBe(own?.seq ?? 0)
      const after = events.findLast(({ type }) => type === 'move.made' || type === 'deal.started').seq - 1
      expect(await players[1].positions(id, { after }).all()).toMatchObject([{ table }])

      for (let { turn } = await players[1].get(id), moves = 0; turn; moves++) {
        const matches = players[turn.seat]
        const match = await matches.get(id)
        ;({ turn } =
          moves < 40 ? (await matches.play(match, [match.you.legalMoves[0].move])).match : await matches.resign(id))
      }
      expect(verifyRecord(GAMES, await players[0].record(id), null)).toMatchObject({
        ok: true,
        record: { result: { ranks: expect.any(Array) } },
      })
    }
  })

  test('its own client plays on, follows the match, and gets nothing that its spec would refuse', async () => {
    const [released, { tokens, ids }, spec] = [
      await clientOf(version),
      unzip('expected.json.gz'),
      unzip('openapi.json.gz'),
    ]
    const receiver = await startReceiver()
    const { url } = await serve({ data: dataOf(version, { webhook: receiver.url }), flags: ['--no-rate-limits'] })
    const players = tokens.map((token) => new released.Postcard({ url, token }))
    const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(spec, 'spec')
    const expectFits = (name, value) =>
      expect(ajv.validate(`spec#/components/schemas/${name}`, value) || ajv.errorsText()).toBe(true)

    const [{ matches }] = players
    const { secret } = await players[0].webhooks.create({ url: `${receiver.url}/all`, events: ['*'] })
    const active = (await Promise.all(ids.map((id) => matches.get(id)))).filter(({ status }) => status === 'active')
    expect(active.map(({ game }) => game)).toEqual(['kings-corners', 'royal-towers'])
    for (let { id, turn } of active) {
      const followed = Array.fromAsync(matches.follow(id))
      while (turn) {
        const match = await players[turn.seat].matches.waitForTurn(id)
        const played = await players[turn.seat].matches.play(match, [match.you.legalMoves[0].move])
        expectFits('Played', played)
        turn = played.match.turn
      }
      expect((await followed).at(-1).type).toBe('match.finished')
      for (const event of await followed) expectFits('Event', event)
      expectFits('Record', await matches.record(id))
    }
    for (const item of await players[0].inbox().all()) expectFits('InboxItem', item)
    const ends = () => receiver.requests.filter(({ body }) => JSON.parse(body).type === 'match.finished')
    await expect.poll(() => ends().length).toBe(2)
    for (const { body, headers } of ends())
      expectFits('WebhookPayload', await released.verifyWebhook(secret, body, headers))
  })

  const { reachable, club, operatorSecret } = unzip('expected.json.gz')
  if (reachable)
    test('its passkey signs in, its invitation is accepted, and its device and address are told', async () => {
      const push = await startPushService()
      const device = push.addDevice(reachable.device)
      const { endpoint } = device.subscription
      const data = dataOf(version, { push: endpoint, webhook: (await startReceiver()).url })
      const server = await serveWithMail(await newRelay(), {
        data,
        env: push.env,
        settings: { PUBLIC_URL: RELEASED_AT },
      })
      const anyone = new Postcard({ url: server.url })
      const passkey = await newAuthenticator(reachable.passkey)
      const credential = await passkey.get(await anyone.signIn.passkeyOptions(), { origin: RELEASED_AT })
      const { player, token } = await anyone.signIn.withPasskey(credential, 'Laptop')
      expect(player.id).toBe(reachable.player)

      const cy = anyone.withToken(token)
      expect(await cy.inbox().all()).toMatchObject([{ id: reachable.invitation, needs: 'accept' }])
      await cy.matches.join(reachable.invitation)
      expect((await mailboxAt(server.relay, reachable.address).next()).subject).toContain('Your turn')
      await expect.poll(() => device.pushes.length, { timeout: 30_000 }).toBeGreaterThan(0)
      const [{ json, headers }] = device.pushes
      expect(json.notification.navigate).toContain(reachable.invitation)
      await checkVapid(headers.authorization, reachable.pushKey, endpoint)
    })

  if (club)
    test('its tournament is played out and rated on, its report is closed, and its suspension holds until lifted', async () => {
      const data = dataOf(version, { webhook: (await startReceiver()).url })
      const { url } = await serve({
        data,
        flags: ['--no-rate-limits'],
        env: { POSTCARD_OPERATOR_SECRET: operatorSecret },
      })
      const as = (player) => new Postcard({ url, token: club.tokens[player] })
      const { tournaments, people, ratings } = as(club.winner)
      const running = async () =>
        (await tournaments.pairings(club.tournament).all()).filter(({ status }) => status === 'active')
      for (const count of [1, 2]) {
        await expect.poll(running).toHaveLength(count)
        for (const { match, players } of await running()) {
          const loser = as(players.find((player) => player !== club.winner))
          expect((await loser.matches.resign(match)).result.reason).toBe('resignation')
        }
      }
      await expect.poll(async () => (await tournaments.get(club.tournament)).status).toBe('finished')
      expect((await tournaments.get(club.tournament)).standings[0]).toMatchObject({ player: club.winner, points: 4 })
      await expect.poll(async () => (await people.get(club.winner)).ratings['kings-corners'].played).toBe(2)
      const [second, first] = await ratings.history(club.winner, 'kings-corners').all()
      expect(second.rating).toBeGreaterThan(first.rating)

      const { admin } = new Postcard({ url, token: operatorSecret })
      const [report] = await admin.reports().all()
      expect([report.closed, (await admin.closeReport(report.id)).closed]).toEqual([false, true])
      const startMatch = () => as(club.suspended).matches.create({ game: 'kings-corners' })
      await expect(startMatch()).rejects.toMatchObject({ code: 'suspended' })
      await admin.updatePlayer(club.suspended, { suspended: false })
      expect((await startMatch()).status).toBe('waiting')
    })

  test.each(readdirSync(folder).filter((name) => name.endsWith('.record.json')))('%s still verifies', (name) => {
    expect(verifyRecord(GAMES, JSON.parse(readFileSync(join(folder, name), 'utf8')), null).ok).toBe(true)
  })

  test('its openapi.yaml has had no breaking change', () => {
    expect(breakingChanges(unzip('openapi.json.gz'), SPEC)).toEqual([])
  })
})

// The snapshot of 1.1.0 has no reply address, so that version's own code wrote a second folder with one.
const WITH_REPLIES = ['test/released-replies', 'test/released']
  .flatMap((shelf) => readdirSync(shelf).map((version) => ({ shelf, version })))
  .map((saved) => ({ ...saved, ...savedBy(saved.version, 'expected.json.gz', saved.shelf).replying }))
  .filter(({ replyTo }) => replyTo)

test.for(WITH_REPLIES)('a reply to a mail of version $version is played', async (saved) => {
  const { shelf, version, token, match, replyTo } = saved
  const data =
    shelf === 'test/released' ? dataOf(version, { webhook: (await startReceiver()).url }) : unpacked(version, shelf)
  const server = await serveWithMail(await newRelay(), { data, settings: { MAIL_REPLY_ADDRESS: 'reply@example.org' } })
  const headers = { authorization: `Bearer ${INBOUND_SECRET}` }
  await fetch(`${server.url}/v1/mail/inbound`, { method: 'POST', headers, body: message(replyTo, { text: 'end' }) })
  expect((await new Postcard({ url: server.url, token }).matches.get(match)).turn).toMatchObject({ number: 2, seat: 1 })
})

test.each([
  [({ paths }) => delete paths['/v1/me'].get, /gone/],
  [({ paths }) => paths['/v1/matches/{id}'].get.parameters.splice(1, 1), /lost invite/],
  [({ paths }) => paths['/v1/matches/{id}/moves'].post.responses[409]['x-codes'].pop(), /moves: lost [a-z-]+$/],
  [({ paths }) => Object.assign(paths['/v1/me'].get, { security: [{ token: ['full'] }] }), /credentials/],
  [({ components }) => delete components.schemas.Turn.properties.deadline, /turn lost deadline/],
  [
    ({ components }) => Object.assign(components.schemas.Player.properties.name, { type: ['string', 'null'] }),
    /name has another type/,
  ],
  [({ components }) => components.schemas.SignUpRequest.required.push('signupCode'), /signupCode changed/],
  [
    ({ components }) => Object.assign(components.schemas.MessageRequest.properties.text, { maxLength: 500 }),
    /tighter maxLength/,
  ],
  [({ components }) => components.schemas.BotLevel.enum.pop(), /lost the value expert/],
  [
    ({ components: { schemas } }) => Object.assign(schemas, { Move: { anyOf: schemas.Move.oneOf } }),
    /lost its discriminator/,
  ],
  [({ components }) => delete components.schemas.KnownEvent.discriminator.mapping['seat.out'], /lost seat.out from/],
])('a breaking change to the spec is caught (%#)', (edit, complaint) => {
  const edited = structuredClone(SPEC)
  edit(edited)
  expect(breakingChanges(SPEC, edited)).toContainEqual(expect.stringMatching(complaint))
})

test('a new route, field, value or looser limit is no breaking change', () => {
  const edited = structuredClone(SPEC)
  const { Player, BotLevel, MessageRequest } = edited.components.schemas
  edited.paths['/v1/new'] = edited.paths['/v1/me']
  Object.assign(Player, {
    properties: { ...Player.properties, rating: { type: 'integer' } },
    required: [...Player.required, 'rating'],
  })
  BotLevel.enum.push('master')
  MessageRequest.properties.text.maxLength = 2000
  expect(breakingChanges(SPEC, edited)).toEqual([])
})

test('a copy of a stopped server’s folder restores it as it was then', async () => {
  const original = await serve()
  const match = await startMatch(original)
  const { match: backedUp } = (await playOneMove(original, match)).body
  await original.kill('SIGTERM')
  const backup = join(tempFolder(), 'backup')
  cpSync(original.data, backup, { recursive: true })
  await playOneMove(await serve({ data: original.data }), match)

  const restored = await serve({ data: backup })
  const { version, table, you } = backedUp
  expect((await call(restored, 'GET', match.path, { token: match.tokens[you.seat] })).body).toMatchObject({
    version,
    table,
    you,
  })
  expect((await playOneMove(restored, match)).status).toBe(200)
})

test('data from a newer version is refused clearly, and left as it is', async () => {
  const server = await serve()
  const match = await startMatch(server)
  await server.kill('SIGTERM')
  const contents = (database) =>
    database
      .prepare("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*'")
      .all()
      .map(({ name }) => database.prepare(`SELECT * FROM ${name}`).all())
  inEachObject(
    server.data,
    (database, name) => /MatchObject/.test(name) && database.exec('UPDATE format SET version = 99'),
  )
  const matchContents = () =>
    inEachObject(server.data, (database, name) => /MatchObject/.test(name) && contents(database))
  const before = matchContents()

  const older = await serve({ data: server.data })
  const { body } = await call(older, 'POST', `${match.path}/resign`, { token: match.tokens[0] })
  expect(body).toMatchObject({
    status: 503,
    detail: expect.stringContaining('newer version of Postcard (format 99, not 3)'),
  })
  await older.kill('SIGTERM')
  expect(matchContents()).toEqual(before)
})
