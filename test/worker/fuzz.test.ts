import { env } from 'cloudflare:workers'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ROUTES } from '../../src/api/routes/all.ts'
import { verifyRecord } from '../../src/match/verify.ts'
import { findMatch, findPlayer, newMatchId, newPlayerId } from '../../src/objects/ids.ts'
import { GAMES } from '../games/catalogues.ts'
import { requestsFor } from '../support/fuzz-requests.ts'
import { promptly, SCALE, SEED } from '../support/fuzz-settings.ts'
import { jsonOf, mutated, nearText, ODD_DATES, oddText } from '../support/fuzz-values.ts'
import { codeOf, nobody, ok, request, signUp } from './support/api.ts'
import { confirmed, INBOUND_SECRET, MAIL_BODIES, unsubscribeCode, useMail } from './support/mail.ts'
import { create, FIXED_DEAL, playTurn, seated, WINNING_TURN } from './support/matches.ts'
import { stopTheClock } from './support/objects.ts'
import { subscribed } from './support/push.ts'
import { newReceiver } from './support/receiver.ts'
import { newPasskey, SIGN_IN_BODIES } from './support/sign-in.ts'
import { tournamentOf } from './support/tournaments.ts'

const TOWERS = { game: 'royal-towers', practice: { seed: 'fuzz', firstSeat: 0 } }

stopTheClock()
useMail()

/** Ada has a waiting match, her turn in each game, a finished match, a second token and a webhook with a delivery. */
async function newWorld() {
  const [ada, bo, stranger] = await Promise.all(['Ada', 'Bo', 'Cy'].map(signUp))
  const waiting = await create(ada, { game: 'kings-corners', seats: 3, visibility: 'public' })
  const inPlay = GAMES.latest.map(({ id }) => (id === FIXED_DEAL.game ? FIXED_DEAL : { ...TOWERS, game: id }))
  const [finished, ...playing] = await Promise.all(
    [FIXED_DEAL, ...inPlay].map((settings) => seated(settings, [ada, bo])),
  )
  await ok(ada.post(`${finished.path}/moves`, WINNING_TURN))
  const reader = await ok(ada.post('/v1/me/tokens', { name: 'Reader', scope: 'read' }))
  // Its first use is recorded, even if that request is refused.
  await ok(request('GET', '/v1/me', reader))
  const receiver = newReceiver().url
  const webhook = await ok(ada.post('/v1/webhooks', { url: receiver, events: ['turn.reminder'] }))
  const delivery = await ok(ada.post(`/v1/webhooks/${webhook.id}/test`))
  const phone = await subscribed(ada)
  const report = await ok(bo.post('/v1/reports', { player: stranger.id, reason: 'Rude' }))
  const cup = await tournamentOf([ada, bo], { visibility: 'public' })
  const tables = [waiting, ...playing, finished]
  return {
    ada,
    receiver,
    pushKeys: phone.subscription.keys,
    operatorSecret: env.OPERATOR_SECRET,
    inboundSecret: INBOUND_SECRET,
    tokens: [ada.token, bo.token, stranger.token, reader.token],
    invites: tables.map(({ invite }) => invite),
    legalMoves: Object.fromEntries(
      playing.map(({ match }) => [match.game, match.you.legalMoves.map(({ move }) => move)]),
    ),
    matches: {
      waiting: waiting.id,
      finished: finished.id,
      ...Object.fromEntries(playing.map(({ id, match }) => [match.game, id])),
    },
    ids: {
      matches: tables.map(({ id }) => id),
      players: [ada.id],
      blocks: [bo.id],
      tournaments: [cup.id],
      seats: ['1'],
      reports: [report.id],
      games: GAMES.latest.map(({ id }) => id),
      ratings: GAMES.latest.map(({ id }) => id),
      tokens: [reader.id],
      passkeys: ['k_none'],
      webhooks: [webhook.id],
      deliveries: [delivery.id],
      'push-subscriptions': [phone.id],
    },
  }
}

/** What the API shows of the things that a request for this path could touch. */
function shownOf({ ada, ids }, path) {
  const text = async (read) => (await ada.get(read)).text
  const match = ids.matches.find((id) => path.startsWith(`/v1/matches/${id}/`))
  if (match) return text(`/v1/matches/${match}`)
  if (path.startsWith('/v1/tournaments'))
    return Promise.all([`/v1/tournaments/${ids.tournaments[0]}`, '/v1/me/tournaments'].map(text))
  if (path.startsWith('/v1/matches')) return ada.get('/v1/me/matches').then(({ body }) => body.items.length)
  const reads = path.startsWith('/v1/webhooks')
    ? ['/v1/webhooks', `/v1/webhooks/${ids.webhooks[0]}/deliveries`]
    : ['/v1/me', '/v1/me/notifications', '/v1/me/push-subscriptions', '/v1/me/tokens']
  return Promise.all(reads.map(text))
}

async function send({ method }, { path, query, ...parts }) {
  const told = `${method} ${path}?${query} ${JSON.stringify(parts.headers)} ${parts.body}`.slice(0, 600)
  const answer = await promptly(told, () => request(method, `${path}?${query}`, parts)).catch((error) => {
    throw new Error(`${told}\n${error.message}`)
  })
  answer.webSocket?.accept()
  answer.webSocket?.close()
  expect(answer.status, told).toBeLessThan(500)
  if (answer.status >= 400) expect(answer.text.length, told).toBeLessThan(4000)
  return { status: answer.status, told }
}

function casesFor(operation, world, round) {
  const fields = Object.keys({ ...operation.query?.shape, ...operation.body?.shape }).length
  const numRuns = SCALE * ((operation.notation ? 40 : 12) + 6 * fields)
  return fc.sample(requestsFor(operation, world), {
    seed: SEED + ROUTES.indexOf(operation) + 1000 * round,
    numRuns,
    unbiased: true,
  })
}

/** `fuzz` sends a round of requests, and gives their statuses. A round in which all were refused proves too little. */
async function untilOnePasses(operation, fuzz) {
  const success = operation.status ?? 200
  let statuses = []
  for (let round = 0; round < 20 && !statuses.includes(success); round++) statuses = await fuzz(round)
  expect(statuses, 'Some request must get past the checks.').toContain(success)
}

describe('fuzzed from its schema, a route answers as openapi.yaml says', () => {
  const reads = ROUTES.filter(({ method }) => method === 'GET')
  let unchanging = null

  test.for(reads)('and $id changes nothing', async (operation) => {
    unchanging ??= await newWorld()
    if (operation.id === 'getEmail') await confirmed(unchanging.ada)
    const paths = ['/v1/me', '/v1/webhooks', ...unchanging.ids.matches.map((id) => `/v1/matches/${id}/`)]
    const shown = () => Promise.all(paths.map((path) => shownOf(unchanging, path)))
    const before = await shown()
    await untilOnePasses(operation, async (round) => {
      const statuses = []
      for (const made of await casesFor(operation, unchanging, round))
        statuses.push((await send(operation, made)).status)
      return statuses
    })
    expect(await shown()).toEqual(before)
  })

  test.for(ROUTES.filter((one) => !reads.includes(one)))('and a refused $id changes nothing', async (operation) => {
    let world = await newWorld()
    if (operation.id === 'removePasskey') world.ids.passkeys = [(await newPasskey(world.ada)).passkey.id]
    world.goodBody = await { ...SIGN_IN_BODIES, ...MAIL_BODIES }[`${operation.method} ${operation.path}`]?.(world)
    if (/^(testEmail|unsubscribe)$/.test(operation.id))
      world.goodBody = { code: await unsubscribeCode(world.ada, await confirmed(world.ada, { mail: 'off' })) }
    await untilOnePasses(operation, async (round) => {
      let cases = await casesFor(operation, world, round)
      const statuses = []
      for (let index = 0; index < cases.length; index++) {
        const made = cases[index]
        const before = await shownOf(world, made.path)
        const { status, told } = await send(operation, made)
        statuses.push(status)
        if (status >= 400) expect(await shownOf(world, made.path), told).toEqual(before)
        else if (operation.id === 'deleteMe') {
          world = await newWorld()
          cases = await casesFor(operation, world, round)
        }
      }
      return statuses
    })
    expect({}.polluted).toBeUndefined()
  })
})

test('a vacation may end at any odd date, and the player and their match can still be read', async () => {
  const { ada, path } = await seated()
  for (const awayUntil of ODD_DATES) {
    expect([200, 'invalid-request']).toContain(await codeOf(ada.patch('/v1/me', { awayUntil })))
    await Promise.all(['/v1/me', '/v1/me/matches', path].map((read) => ok(ada.get(read))))
  }
})

test('a vacation may end at the last moment of the year 9999 in UTC, and no later', async () => {
  const ada = await signUp()
  const last = '9999-12-31T23:59:59.999Z'
  expect(await ok(ada.patch('/v1/me', { awayUntil: last }))).toMatchObject({ awayUntil: last })
  const { body } = await ada.patch('/v1/me', { awayUntil: '9999-12-31T23:59:00-00:01' })
  expect(body.errors).toEqual([{ pointer: '/awayUntil', detail: 'Must be before the year 10000 in UTC.' }])
})

test('a body may be nested 32 levels deep, and no deeper', async () => {
  const { ada, path } = await seated()
  const nested = (levels) => `{"moves":[${'{"a":'.repeat(levels - 2)}1${'}'.repeat(levels - 2)}]}`
  expect(await codeOf(ada.post(`${path}/moves`, nested(32)))).toBe('invalid-request')
  for (const levels of [33, 9000]) {
    const { body } = await ada.post(`${path}/moves`, nested(levels))
    expect(body).toMatchObject({ code: 'malformed-body', detail: 'The body is nested more than 32 levels deep.' })
  }
})

test('only the very id that the server made names an object', async () => {
  for (const [id, find] of [
    [newMatchId(env), findMatch],
    [newPlayerId(env), findPlayer],
  ]) {
    const texts = fc.oneof(fc.constant(id), nearText(fc.constant(id)), oddText, fc.stringMatching(/^[mp]_[\w-]{43}$/))
    await fc.assert(
      fc.property(texts, (text) => (find(env, text) !== null) === (text === id)),
      { seed: SEED, numRuns: 500 * SCALE },
    )
  }
})

test('a token with any change is refused', async () => {
  const { token } = await signUp()
  const changed = nearText(fc.constant(token)).filter((text) => /^[!-~]+$/.test(text) && text !== token)
  for (const text of await fc.sample(changed, { seed: SEED, numRuns: 40 * SCALE })) {
    expect(await codeOf(nobody.get('/v1/me', { authorization: `Bearer ${text}` }))).toBe('unauthenticated')
  }
})

test.for(GAMES.latest)(
  'a changed record of $name gets a short verdict, and never passes with another result',
  async ({ id }) => {
    const table = await seated({ ...TOWERS, game: id })
    await playTurn(table)
    await playTurn(table)
    await ok(table.bo.post(`${table.path}/resign`))
    const record = await ok(table.ada.get(`${table.path}/record`))
    expect(verifyRecord(GAMES, record, null).ok).toBe(true)
    const once = mutated(fc.constant(record))
    await fc.assert(
      fc.property(fc.oneof(once, mutated(once)).map(jsonOf), (text) => {
        const verdict = verifyRecord(GAMES, JSON.parse(text), null)
        if (verdict.ok) expect(jsonOf(verdict.record.result)).toBe(jsonOf(record.result))
        else expect(verdict.detail).toMatch(/^[^\p{Cc}\p{Cs}]{1,2000}$/u)
      }),
      { seed: SEED, numRuns: 600 * SCALE },
    )
  },
)
