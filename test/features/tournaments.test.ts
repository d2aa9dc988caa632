import { listDurableObjectIds } from 'cloudflare:test'
import { env } from 'cloudflare:workers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { AppliedLimits } from '../../src/limits/limits.ts'
import { CALLS_PER_RUN } from '../../src/objects/tournament/tournament-outbox.ts'
import { DAY, HOUR, isoTime, MINUTE } from '../../src/protocol/durations.ts'
import { LIMITS } from '../../src/protocol/limits.ts'
import { UptimeObject } from '../../src/worker.ts'
import { clientFor, codeOf, nobody, ORIGIN, ok, signUp } from '../worker/support/api.ts'
import { failCalls, watchCalls } from '../worker/support/faults.ts'
import { confirmed, useMail } from '../worker/support/mail.ts'
import { passTurn } from '../worker/support/matches.ts'
import { evict, inside, objectOf, passTime, rows, START, stopTheClock, useSettings } from '../worker/support/objects.ts'
import { subscribed } from '../worker/support/push.ts'
import { newReceiver } from '../worker/support/receiver.ts'
import { connect } from '../worker/support/sockets.ts'
import { CUP, signUpAll, tournamentOf } from '../worker/support/tournaments.ts'

stopTheClock()
useMail()

const operator = clientFor(env.OPERATOR_SECRET)
const suspend = ({ id }, suspended = true) => ok(operator.patch(`/v1/admin/players/${id}`, { suspended }))
const four = () => signUpAll('Ada', 'Bo', 'Cy', 'Di')
const many = (count) => signUpAll(...Array.from({ length: count }, (_, index) => `P${index}`))
const own = async (player) => (await ok(player.get('/v1/me/tournaments'))).items
const listed = async (viewer) => (await ok(viewer.get('/v1/tournaments?limit=200'))).items.map(({ id }) => id)
const standingOf = async (cup, { id }) => (await cup.view()).standings.find(({ player }) => player === id)

async function begun(players, settings, organiser) {
  const cup = await tournamentOf(players, settings, organiser)
  await cup.start()
  await cup.pass(MINUTE)
  return cup
}

async function decideAll(cup) {
  for (const pairing of await cup.pairings()) if (pairing.status === 'active') await cup.decide(pairing)
  await cup.pass(MINUTE)
}

describe('making one', () => {
  test('it has short matches with a clock and no vacation, and a key makes it once', async () => {
    const ada = await signUp()
    const send = (body) => ada.post('/v1/tournaments', body, { 'idempotency-key': 'cup' })
    const body = { ...CUP, startsAt: isoTime(START + HOUR) }
    const made = await ok(send(body))
    expect(made).toMatchObject({ status: 'waiting', round: 0, rounds: null, roundSeconds: 14 * 86_400, standings: [] })
    expect(made).toMatchObject({ options: { maxDeals: 1 }, clock: { turnSeconds: 86_400, vacationSeconds: 0 } })
    expect(made.invite.url).toBe(`${ORIGIN}/t/${made.id}#${made.invite.code}`)
    vi.setSystemTime(START + DAY)
    expect((await ok(send(body))).id).toBe(made.id)
    expect(await codeOf(send(CUP))).toBe('idempotency-key-reused')
    expect(await own(ada)).toMatchObject([{ id: made.id, joined: false }])
  })

  test.each([
    ['/rounds', { rounds: 21 }],
    ['/rounds', { format: 'round-robin', rounds: 2 }],
    ['/roundSeconds', { format: 'round-robin', roundSeconds: 60 }],
    ['/clock/turnSeconds', { clock: { turnSeconds: null } }],
    ['/options/maxDeals', { options: { maxDeals: 0 } }],
    ['/startsAt', { startsAt: isoTime(START - 1) }],
    ['/startsAt', { startsAt: isoTime(START + 91 * DAY) }],
    ['/title', { title: ' ' }],
    ['/game', { game: 'chess' }],
  ])('a wrong %s is named: %o', async (pointer, settings) => {
    expect((await (await signUp()).post('/v1/tournaments', { ...CUP, ...settings })).body.errors).toMatchObject([
      { pointer },
    ])
  })

  test('it starts at its time, or is cancelled for want of players, or after 30 days', async () => {
    const [ada, bo] = await four()
    const startsAt = isoTime(START + DAY)
    const cups = [
      await tournamentOf([ada, bo], { startsAt }),
      await tournamentOf([ada], { startsAt }),
      await tournamentOf([ada, bo]),
    ]
    expect(await codeOf(ada.post(`${cups[1].path}/start`))).toBe('match-not-full')
    const states = async () => {
      const entries = await own(ada)
      return cups.map(({ id }) => entries.find((entry) => entry.id === id)).map((it) => it.cancelReason ?? it.status)
    }
    await passTime(
      DAY,
      cups.map(({ id }) => id),
    )
    expect(await states()).toEqual(['active', 'too-few-players', 'waiting'])
    await passTime(29 * DAY, [cups[2].id])
    expect((await states())[2]).toBe('expired')
  })
})

describe('playing one', () => {
  test('a Swiss runs round by round to its standings, and says that its rounds were cut', async () => {
    const players = (await four()).slice(0, 3)
    const cup = await begun(players, { rounds: 9, rated: true })
    expect(await cup.view()).toMatchObject({ status: 'active', round: 1, rounds: 3, roundsCutFrom: 9 })
    const [first, bye] = await cup.pairings(1)
    expect(bye).toMatchObject({ match: null, status: 'finished', winner: bye.players[0] })
    const [match] = (await ok(cup.player(first.players[0]).get('/v1/me/matches'))).items
    expect(match).toMatchObject({ id: first.match, status: 'active', rated: true })
    expect(match.tournament).toEqual({ id: cup.id, title: 'Winter cup', round: 1 })
    for (let round = 1; round <= 3; round++) await decideAll(cup)

    const [{ status, standings }, pairings] = [await cup.view(), await cup.pairings()]
    expect(status).toBe('finished')
    expect(new Set(pairings.map((pairing) => String(pairing.players.toSorted()))).size).toBe(6)
    for (const { player, points, played, rank } of standings) {
      expect([points, played]).toEqual([2 * pairings.filter(({ winner }) => winner === player).length, 2])
      expect(await own(cup.player(player))).toMatchObject([{ status: 'finished', rank }])
    }
    const page = await ok(players[0].get(`${cup.path}/pairings?limit=4`))
    expect((await ok(players[0].get(`${cup.path}/pairings?cursor=${page.next}`))).items).toEqual(pairings.slice(4))
  })

  test('its matches have no autopilot and no extra time, and their rematch is outside it', async () => {
    const cup = await begun((await four()).slice(0, 2))
    const [pairing] = await cup.pairings()
    const path = `/v1/matches/${pairing.match}`
    const { turn } = await ok(cup.player(pairing.players[0]).get(path))
    const waiting = cup.player(pairing.players[1 - turn.seat])
    expect(await codeOf(waiting.patch(`${path}/seat`, { autopilot: 'standard' }))).toBe('invalid-request')
    expect(await codeOf(waiting.post(`${path}/extend`, { seconds: 60 }))).toBe('cannot-extend')
    await cup.decide(pairing)
    expect((await ok(waiting.post(`${path}/rematch`))).tournament).toBeNull()
  })

  test('members watch every match as spectators, and strangers see none', async () => {
    const [club, stranger] = await signUpAll('Club', 'Stranger')
    const cup = await begun(await four(), {}, club)
    const [watched, other] = await cup.pairings()
    const [path, member] = [`/v1/matches/${watched.match}`, cup.player(other.players[0])]
    const players = watched.players.map(cup.player)
    const socket = await connect(member, `${path}/socket`)
    await ok(players[0].post(`${path}/messages`, { text: 'Between us' }))
    await passTurn({ path, players })
    const { watch } = await ok(players[0].get(path))
    for (const rest of ['', '/events', '/positions']) {
      const { text } = await nobody.get(`${path}${rest}?invite=${watch.code}`)
      expect(text).not.toContain('Between us')
      for (const viewer of [member, club]) expect((await viewer.get(path + rest)).text).toBe(text)
      expect((await nobody.get(`${path}${rest}?invite=${cup.invite}`)).text).toBe(text)
      expect(await codeOf(stranger.get(path + rest))).toBe('not-found')
    }
    await socket.received((await ok(member.get(`${path}/events`))).items)
    expect(await codeOf(member.post(`${path}/resign`))).toBe('not-seated')
    expect(await codeOf(member.get(`${path}/advice`))).toBe('not-seated')
  })

  test('a move calls no tournament, and a result waits for one that cannot be reached', async () => {
    const players = (await four()).slice(0, 2)
    const cup = await begun(players)
    const [pairing] = await cup.pairings()
    const calls = ['admits', 'report'].map((method) => watchCalls('TournamentObject', method))
    await passTurn({ path: `/v1/matches/${pairing.match}`, players: pairing.players.map(cup.player) })
    await cup.pass(MINUTE)
    for (const spy of calls) expect(spy).not.toHaveBeenCalled()
    const mend = failCalls('TournamentObject', 'report')
    await cup.decide(pairing)
    await cup.pass(MINUTE)
    expect((await cup.view()).status).toBe('active')
    mend()
    await evict(cup.id)
    await cup.pass(10 * MINUTE)
    await objectOf(cup.id).report(pairing.match, { status: 'finished', winner: 1, absent: null })
    expect((await cup.view()).standings).toMatchObject([
      { player: pairing.players[0], points: 2, played: 1 },
      { points: 0, played: 1 },
    ])
  })

  test('members hear of its start and end by push, mail and chat, and which tournament a turn is in', async () => {
    const [ada, bo] = await four()
    const [phone, mailbox, chat, program] = [await subscribed(bo), await confirmed(bo), newReceiver(), newReceiver()]
    const hook = await ok(bo.post('/v1/webhooks', { url: chat.url, format: 'discord' }))
    await ok(bo.post('/v1/webhooks', { url: program.url }))
    const cup = await begun([ada, bo], { title: 'Cup @everyone', rounds: 2 })
    const [{ match, players }] = await cup.pairings()
    const path = `/v1/matches/${match}`
    if ((await ok(bo.get(path))).you.legalMoves.length === 0) await passTurn({ path, players: players.map(cup.player) })
    await cup.pass(MINUTE)
    await ok(ada.post(`${path}/resign`))
    await cup.pass(MINUTE)

    const start = 'The tournament has started, with 2 players. It has 1 round, since there are too few players for 2.'
    const end = 'The tournament is over after 1 of 2 rounds. Bo won. Your rank is 1 of 2.'
    const link = `${ORIGIN}/t/${cup.id}`
    const pushes = (await phone.pushes()).map(({ notification }) => notification)
    expect(pushes.filter(({ navigate }) => navigate === link).map(({ body }) => body)).toEqual([start, end])
    expect(pushes.find(({ body }) => body.startsWith('Your turn')).title).toBe('Kings Corners (Cup @everyone) with Ada')
    const mails = await mailbox.unread()
    expect(mails.filter((mail) => mail.link === link).map(({ subject }) => subject)).toEqual([
      'The tournament has started: Cup @everyone (Kings Corners)',
      'The tournament is over: Cup @everyone (Kings Corners)',
    ])
    expect(mails.map(({ subject }) => subject)).toContain('Your turn: Kings Corners (Cup @everyone) with Ada')
    const said = (await chat.requests()).map(({ body }) => JSON.parse(body).content)
    expect(said.filter((text) => text.includes(link))).toEqual(
      [start, end].map((news) => `Cup @\u200beveryone (Kings Corners): ${news}\n<${link}>`),
    )
    expect(said.find((text) => text.startsWith('Your turn'))).toContain('(Cup @\u200beveryone)')
    await ok(bo.get(`/v1/webhooks/${hook.id}/deliveries`))
    for (const { body } of await program.requests()) expect(JSON.parse(body).data.match.tournament.id).toBe(cup.id)
  })
})

describe('nobody can stall one', () => {
  test.each([
    ['leaves', (cup, bo) => ok(bo.post(`${cup.path}/leave`)), 'Bo'],
    ['is withdrawn', (cup, bo, ada) => ok(ada.delete(`${cup.path}/players/${bo.id}`)), 'Bo'],
    ['deletes their account', (_, bo) => ok(bo.delete('/v1/me')), 'Former player'],
    ['is suspended', (_, bo) => suspend(bo), 'Suspended player'],
  ])('whoever %s resigns their running matches, and keeps their results', async (_, go, name) => {
    const [ada, bo, cy, di] = await four()
    const cup = await begun([ada, bo, cy, di], { format: 'round-robin' })
    const his = async () => (await cup.pairings()).filter(({ players }) => players.includes(bo.id))
    const [{ match, players }] = await his()
    await ok(cup.player(players.find((id) => id !== bo.id)).post(`/v1/matches/${match}/resign`))
    await go(cup, bo, ada)
    await cup.pass(MINUTE)
    expect((await his()).map(({ status, winner }) => [status, winner === bo.id])).toEqual([
      ['finished', true],
      ['finished', false],
      ['finished', false],
    ])
    expect(await standingOf(cup, bo)).toMatchObject({ name, points: 2, played: 3, withdrawn: true })
    await decideAll(cup)
    expect((await cup.view()).status).toBe('finished')
  })

  test('a player who is deleted between the pairing and the making of their match loses it', async () => {
    const [ada, bo, cy] = await four()
    const cup = await tournamentOf([bo, cy], {}, ada)
    const mend = failCalls('MatchObject', 'follow')
    await cup.start()
    await ok(bo.delete('/v1/me'))
    mend()
    await cup.pass(MINUTE)
    const [{ match, winner }] = await cup.pairings()
    expect(winner).toBe(cy.id)
    const { seats } = await ok(cy.get(`/v1/matches/${match}`))
    expect(seats.find(({ out }) => out)).toMatchObject({ player: null, name: 'Former player' })
    expect(await rows(bo.id, 'SELECT * FROM tournaments')).toEqual([])
  })

  test('the next round waits no longer than roundSeconds, and the slow match plays on', async () => {
    const cup = await begun(await four(), { roundSeconds: 3600 })
    const [slow, quick] = await cup.pairings()
    await cup.decide(quick)
    await cup.pass(58 * MINUTE)
    expect(await cup.view()).toMatchObject({ round: 1, roundEndsAt: isoTime(START + HOUR) })
    await cup.pass(2 * MINUTE)
    expect((await cup.pairings()).map(({ status }) => status)).toEqual(['active', 'finished', 'active', 'active'])
    await cup.decide(slow)
    await decideAll(cup)
    expect((await cup.view()).standings.map(({ played }) => played)).toEqual([2, 2, 2, 2])
  })

  test('a round’s time stands while the server takes no moves', async () => {
    const cup = await begun(await four(), { roundSeconds: 3600 })
    const from = Date.now()
    const uptime = vi.spyOn(UptimeObject.prototype, 'outagesSince').mockReturnValue({ outages: [], downSince: from })
    onTestFinished(() => uptime.mockRestore())
    await passTime(2 * HOUR, [cup.id])
    expect((await cup.view()).round).toBe(1)
    uptime.mockReturnValue({ outages: [{ from, until: from + 2 * HOUR }], downSince: null })
    await passTime(58 * MINUTE, [cup.id])
    expect((await cup.view()).round).toBe(1)
    await passTime(2 * MINUTE, [cup.id])
    expect((await cup.view()).round).toBe(2)
  })

  test('a match whose storage is lost has no result, and the rest go on', async () => {
    const cup = await begun((await four()).slice(0, 2))
    const [match] = await cup.matches()
    await inside(match, ({ storage }) => storage.deleteAll())
    await evict(match)
    await passTime(DAY, [cup.id])
    expect(await cup.pairings()).toMatchObject([{ status: 'cancelled', winner: null }])
    expect((await cup.view()).status).toBe('finished')
  })

  test('a Swiss of 60, with ten who never move, ends by itself', { timeout: 240_000 }, async () => {
    const players = await many(60)
    const silent = new Set(players.slice(0, 10).map(({ id }) => id))
    const cup = await tournamentOf(players, { rounds: 3, clock: { turnSeconds: 3600, maxTimeouts: 1 } })
    await cup.start()
    for (let hour = 0; hour < 12 && (await cup.view()).status === 'active'; hour++) {
      await passTime(0, [cup.id])
      const running = (await cup.pairings()).filter(({ status }) => status === 'active')
      for (const pairing of running) {
        if (!pairing.players.some((id) => silent.has(id))) await cup.decide(pairing)
        else {
          const [path, seated] = [`/v1/matches/${pairing.match}`, pairing.players.map(cup.player)]
          const { turn } = await ok(seated[0].get(path))
          if (!silent.has(pairing.players[turn.seat])) await passTurn({ path, players: seated })
        }
      }
      vi.setSystemTime(Date.now() + HOUR + MINUTE)
      for (const { match } of running) await passTime(6000, [match])
    }
    const { status, round, standings } = await cup.view()
    expect([status, round]).toEqual(['finished', 3])
    expect(new Set(standings.filter(({ withdrawn }) => withdrawn).map(({ player }) => player))).toEqual(silent)
  })

  test('a large round is made a few calls at a time', async () => {
    const cup = await tournamentOf(await many(12), { format: 'round-robin' })
    const made = watchCalls('MatchObject', 'follow')
    await cup.start()
    for (const alarms of [0, 1, 2]) {
      expect(made).toHaveBeenCalledTimes(alarms * CALLS_PER_RUN)
      await inside(cup.id, (_, instance) => instance.alarm())
    }
    expect(CALLS_PER_RUN).toBeLessThan(50)
    await passTime(0, [cup.id])
    expect((await cup.pairings()).map(({ status }) => status)).toEqual(Array(66).fill('active'))
    expect(made).toHaveBeenCalledTimes(66)
  })

  test('the organiser pays for its matches, and neither their share nor a member’s limit of matches stops them', async () => {
    const [club, players] = [await signUp('Club'), await four()]
    const cup = await tournamentOf(players, { format: 'round-robin', startsAt: isoTime(START + MINUTE) }, club)
    const other = await tournamentOf([], {}, club)
    await useSettings(cup.id, { RATE_LIMITS: 'on', WORK_PER_DAY: 400 })
    const limit = vi.spyOn(LIMITS, 'unfinishedMatches', 'get').mockReturnValue(0)
    try {
      expect(await codeOf(players[0].post(`${other.path}/join`, { invite: other.invite }))).toBe('limit-reached')
      await passTime(2 * MINUTE, [cup.id])
    } finally {
      limit.mockRestore()
    }
    expect((await cup.pairings()).map(({ status }) => status)).toEqual(Array(6).fill('active'))
    expect(await codeOf(club.post('/v1/tournaments', CUP))).toBe('rate-limited')
    await ok(club.get(cup.path))
    const { id, invite } = await ok(players[0].post('/v1/tournaments', CUP))
    expect(await codeOf(club.get(`/v1/tournaments/${id}?invite=${invite.code}`))).toBe('rate-limited')
    await decideAll(cup)
    expect((await cup.view()).status).toBe('finished')
  })
})

describe('rude strangers', () => {
  /** Gives the function that says for how many of these a player has been charged since. */
  function watchCharges(price) {
    const charge = vi.spyOn(AppliedLimits.prototype, 'charge')
    onTestFinished(() => charge.mockRestore())
    return ({ id }) =>
      charge.mock.calls
        .filter(([payer, what, , request]) => payer === id && what === price && !request)
        .reduce((sum, [, , count = 1]) => sum + count, 0)
  }

  test('whoever withdraws a member pays for the calls to that member’s matches', async () => {
    const [club, players] = [await signUp('Club'), await four()]
    const [ada, bo] = players
    const cup = await tournamentOf(players, { format: 'round-robin' }, club)
    await cup.start()
    await useSettings(cup.id, { RATE_LIMITS: 'on' })
    const chargedTo = watchCharges('tournamentCall')
    await ok(ada.post(`${cup.path}/leave`))
    await cup.pass(MINUTE)
    await ok(club.delete(`${cup.path}/players/${bo.id}`))
    expect([ada, bo, club].map(chargedTo)).toEqual([3, 0, 2])
  })

  test('a look at another’s match pays for asking the tournament, and past the share does not ask', async () => {
    const [players, pest] = [await four(), await signUp('Pest')]
    const cup = await tournamentOf(players)
    await cup.start()
    const path = `/v1/matches/${(await cup.matches())[0]}`
    await useSettings(cup.id, { RATE_LIMITS: 'on', WORK_PER_DAY: 8 })
    const [asked, chargedTo] = [watchCalls('TournamentObject', 'admits'), watchCharges('read')]
    const codes = []
    for (let look = 0; look < 4; look++) codes.push(await codeOf(pest.get(path)))
    codes.push(await codeOf(pest.get(`${path}/socket`, { upgrade: 'websocket' })))
    expect(codes).toEqual(['not-found', 'not-found', ...Array(3).fill('rate-limited')])
    expect([asked.mock.calls.length, chargedTo(pest)]).toEqual([2, 2])
  })

  test('one account lists three in public, makes ten a day, and has a part in twenty', async () => {
    const [ada, bo] = await four()
    await useSettings(ada.id, { RATE_LIMITS: 'on' })
    const make = (settings) => ada.post('/v1/tournaments', { ...CUP, ...settings })
    const answers = await Promise.all([1, 2, 3, 4, 5].map(() => make({ visibility: 'public' })))
    expect((await Promise.all(answers.map(codeOf))).sort()).toEqual([201, 201, 201, 'limit-reached', 'limit-reached'])
    const { id } = answers.find(({ status }) => status === 201).body
    expect(await listed(nobody)).toContain(id)
    await ok(ada.post(`/v1/tournaments/${id}/cancel`))
    expect(await listed(nobody)).not.toContain(id)
    await ok(make({ visibility: 'public' }))
    for (let made = 4; made < 10; made++) await ok(make())
    expect(await codeOf(make())).toBe('rate-limited')
    await useSettings(ada.id, { RATE_LIMITS: 'off' })
    for (let open = 9; open < 20; open++) await ok(make())
    const cup = await tournamentOf([bo], { visibility: 'public' })
    expect(await codeOf(ada.post(`${cup.path}/join`))).toBe('limit-reached')
  })

  test('a made-up id wakes nothing, and stores nothing', async () => {
    const ada = await signUp()
    const cup = await tournamentOf(await signUpAll('Bo'))
    const before = (await listDurableObjectIds(env.TOURNAMENT)).length
    for (const id of [`t_${'A'.repeat(43)}`, `t_${ada.id.slice(2)}`, ada.id]) {
      for (const answer of [ada.get(`/v1/tournaments/${id}`), ada.post(`/v1/tournaments/${id}/join`)])
        expect(await codeOf(answer)).toBe('not-found')
    }
    expect(await listDurableObjectIds(env.TOURNAMENT)).toHaveLength(before)
    expect(await codeOf(ada.post(`${cup.path}/join`, { invite: 'a'.repeat(24) }))).toBe('not-found')
    expect(await rows(ada.id, 'SELECT * FROM tournament_places')).toEqual([])
  })

  test('whoever is taken out stays out, and the old link stops working; whoever leaves may return', async () => {
    const [ada, bo, cy, di] = await four()
    const cup = await tournamentOf([cy, bo, ada], {}, ada)
    for (let twice = 0; twice < 2; twice++) {
      await ok(ada.delete(`${cup.path}/players/${bo.id}`))
      await ok(cy.post(`${cup.path}/leave`))
    }
    await cup.pass(MINUTE)
    expect([await own(bo), await own(cy)]).toEqual([[], []])
    const { url: invite } = (await cup.view()).invite
    expect(await codeOf(di.post(`${cup.path}/join`, { invite: cup.invite }))).toBe('not-found')
    expect(await codeOf(bo.post(`${cup.path}/join`, { invite }))).toBe('not-invitable')
    expect((await ok(cy.post(`${cup.path}/join`, { invite }))).players).toBe(2)
  })

  test('a block hides the other’s tournaments and bars joining them, either way round', async () => {
    const [ada, bo, cy, di] = await four()
    const cup = await tournamentOf([ada], { visibility: 'public' })
    await ok(ada.put(`/v1/me/blocks/${bo.id}`))
    await ok(cy.put(`/v1/me/blocks/${ada.id}`))
    await cup.pass(MINUTE)
    for (const player of [bo, cy]) {
      expect(await listed(player)).not.toContain(cup.id)
      expect(await codeOf(player.post(`${cup.path}/join`))).toBe('not-invitable')
    }
    expect(await listed(di)).toContain(cup.id)
  })

  test('members who have blocked each other are kept apart, even by a block made after joining', async () => {
    const [club, [ada, ...others]] = [await signUp('Club'), await many(8)]
    const cup = await tournamentOf([ada, ...others], {}, club)
    for (const { id } of others.slice(1)) await ok(ada.put(`/v1/me/blocks/${id}`))
    await cup.start()
    expect((await cup.pairings()).find(({ players }) => players.includes(ada.id)).players).toContain(others[0].id)
  })

  test('a suspended organiser’s words are hidden everywhere until that is lifted, and play goes on', async () => {
    const [rude, bo, cy] = await signUpAll('Rude name', 'Bo', 'Cy')
    const cup = await begun([bo, cy], { title: 'Rude title', visibility: 'public' }, rude)
    const waiting = await tournamentOf([bo], { title: 'Rude too' }, rude)
    const reads = [cup.path, '/v1/tournaments?limit=200', '/v1/me/tournaments', '/v1/me/matches']
    const shows = async () => {
      await waiting.pass(MINUTE)
      await cup.pass(MINUTE)
      return Promise.all(reads.map(async (path) => (await bo.get(path)).text.includes('Rude')))
    }
    await suspend(rude)
    expect(await shows()).toEqual([false, false, false, false])
    expect([(await cup.view()).status, (await waiting.view()).cancelReason]).toEqual(['active', 'organiser-gone'])
    await suspend(rude, false)
    expect(await shows()).toEqual([true, true, true, true])
  })

  test('a finished tournament follows a new name, and a deleted account', async () => {
    const [ada, bo] = await four()
    const cup = await begun([ada, bo])
    await decideAll(cup)
    await ok(ada.patch('/v1/me', { name: 'Adele' }))
    expect((await standingOf(cup, ada)).name).toBe('Adele')
    await ok(ada.delete('/v1/me'))
    await cup.pass(MINUTE)
    expect(JSON.stringify([await cup.view(), await own(bo)])).not.toContain('Adele')
    expect((await cup.view()).organiser).toEqual({ player: null, name: 'Former player' })
  })
})
