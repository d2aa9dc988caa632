import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { breakingChanges } from '../../scripts/release/breaking-changes.ts'
import { Postcard, verifyWebhook } from '../../src/client/index.ts'
import { verifyRecord } from '../../src/match/verify.ts'
import { call, playOneMove, startMatch } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { filesIn, serve, tempFolder } from './support/server.ts'

const SPEC = JSON.parse(readFileSync('dist/openapi.json', 'utf8'))

/** Opens each object's database in a data folder that no server is using. */
function inEachObject(data, work) {
  return filesIn(data)
    .filter((name) => /[\da-f]{64}\.sqlite$/.test(name))
    .map((name) => {
      const database = new DatabaseSync(join(data, name))
      try {
        return work(database, name)
      } finally {
        database.close()
      }
    })
}

describe.each(readdirSync('test/released'))('what version %s left', (version) => {
  const folder = join('test/released', version)
  const unzip = (name) => JSON.parse(gunzipSync(readFileSync(join(folder, name))).toString())

  test('opens whole, delivers its pending webhooks, and plays on to the end', async () => {
    const { tokens, ids, webhooks, answers } = unzip('expected.json.gz')
    const [receiver, temp] = [await startReceiver(), tempFolder()]
    execFileSync('tar', ['-xzf', join(folder, 'data.tar.gz'), '-C', temp])
    const data = join(temp, 'data')
    // Two things cannot keep: the receiver's port, and the age of a waiting match, which would be cancelled by now.
    const freshly = Date.now()
    inEachObject(data, (database, name) => {
      if (/(Match|Player)Object/.test(name))
        database.prepare("UPDATE endpoints SET json = json_set(json, '$.url', ?)").run(receiver.url)
      if (/MatchObject/.test(name))
        database.exec(
          `UPDATE state SET json = json_set(json, '$.createdAt', ${freshly}) WHERE json ->> 'status' = 'waiting'`,
        )
    })
    const server = await serve({
      data,
      flags: ['--no-rate-limits'],
      env: { POSTCARD_PUBLIC_URL: 'https://cards.example.org' },
    })

    for (const { token, path, body } of answers) {
      if (body.status === 'waiting') body.createdAt = new Date(freshly).toISOString()
      if (path === '/webhooks') for (const webhook of body.items) webhook.url = `${new URL(receiver.url).origin}/***`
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
      expect(verifyRecord(await players[0].record(id), null)).toMatchObject({
        ok: true,
        record: { result: { ranks: expect.any(Array) } },
      })
    }
  })

  test.each(readdirSync(folder).filter((name) => name.endsWith('.record.json')))('%s still verifies', (name) => {
    expect(verifyRecord(JSON.parse(readFileSync(join(folder, name), 'utf8')), null).ok).toBe(true)
  })

  test('its openapi.yaml has had no breaking change', () => {
    expect(breakingChanges(unzip('openapi.json.gz'), SPEC)).toEqual([])
  })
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
    detail: expect.stringContaining('newer version of Postcard (format 99, not 2)'),
  })
  await older.kill('SIGTERM')
  expect(matchContents()).toEqual(before)
})
