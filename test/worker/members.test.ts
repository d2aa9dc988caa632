import { expect, test, vi } from 'vitest'
import { DAY, isoTime, MINUTE } from '../../src/protocol/durations.ts'
import { clientFor, codeOf, eventually, nobody, ok, signUp } from './support/api.ts'
import { failCalls } from './support/faults.ts'
import { confirmed, useMail } from './support/mail.ts'
import { create, FIXED_DEAL, seated } from './support/matches.ts'
import { passTime, stopTheClock, useSettings } from './support/objects.ts'
import { changeMember, operator } from './support/operator.ts'
import { meterRows } from './support/sql-meter.ts'

stopTheClock()
useMail()

const later = (time) => vi.setSystemTime(Date.now() + time)
const search = async (q, more = '') => ok(operator.get(`/v1/admin/players?q=${encodeURIComponent(q)}${more}`))
const namesFor = async (q) => (await search(q)).items.map(({ name }) => name)
const stats = () => ok(operator.get('/v1/admin/stats'))
const lastLogged = async (count) =>
  (await ok(operator.get(`/v1/admin/log?limit=${count}`))).items.map(({ action, player }) => [action, player])

test('a search finds any part of a name, in any case and with or without accents, or an id, newest first', async () => {
  const names = ['Zoë Straße', 'ZOE', 'Ἀθηνᾶς', '王小明', '100% "Bob" OR_*', 'oez']
  const players = []
  for (const name of names) players.push(await signUp(name))
  const found = {
    ' zoe ': ['ZOE', 'Zoë Straße'],
    'OË STRASS': ['Zoë Straße'],
    ΑΘΗΝΑΣ: ['Ἀθηνᾶς'],
    小: ['王小明'],
    ez: ['oez'],
    '%': [names[4]],
    '" or_*': [names[4]],
    zoez: [],
    [players[1].id]: ['ZOE'],
  }
  for (const [q, expected] of Object.entries(found)) expect(await namesFor(q), q).toEqual(expected)
  for (const q of ['', 'oe']) {
    const first = await search(q, '&limit=2')
    const second = await search(q, `&limit=1&cursor=${first.next}`)
    expect([...first.items, ...second.items]).toEqual((await search(q)).items.slice(0, 3))
  }
})

test('the list follows a new name, even after a fault, and a deleted account leaves it', async () => {
  const ada = await signUp('Quince')
  const mend = failCalls('OperatorObject', 'noteMember')
  await ok(ada.patch('/v1/me', { name: 'Medlar', bot: true }))
  mend()
  await passTime(MINUTE, [ada.id])
  expect(await namesFor('quince')).toEqual([])
  const member = { id: ada.id, name: 'Medlar', createdAt: ada.createdAt, bot: true, trusted: false, suspended: false }
  expect((await search('medlar')).items).toMatchObject([member])
  expect(await ok(operator.get(`/v1/admin/players/${ada.id}`))).toMatchObject(member)
  await ok(ada.delete('/v1/me'))
  expect([await namesFor('medlar'), await namesFor(ada.id)]).toEqual([[], []])
  expect(await codeOf(operator.get(`/v1/admin/players/${ada.id}`))).toBe('not-found')
})

test('a day’s requests add one row to the token’s own, for when the player was last seen', async () => {
  const ada = await signUp('Seen')
  later(DAY)
  const [rows, at] = [await meterRows(ada.id), isoTime(Date.now())]
  for (let visit = 0; visit < 3; visit++) {
    await ok(ada.get('/v1/me'))
    await eventually(async () => expect((await search(ada.id)).items[0].lastSeenAt).toBe(at))
    later(MINUTE)
  }
  expect(rows.written).toBe(2)
})

test('the counts follow players, matches and failing addresses, as JSON and for Prometheus', async () => {
  later(30 * DAY)
  const before = await stats()
  const [running, over] = [await seated(), await seated()]
  const [waiting, cancelled] = [await create(running.ada), await create(running.ada)]
  await ok(over.ada.post(`${over.path}/resign`))
  await ok(running.ada.post(`${cancelled.path}/cancel`))
  await passTime(MINUTE, [running.id, over.id, waiting.id, cancelled.id])
  await (await confirmed(running.bo)).refuse(550)
  await ok(running.ada.post(`${running.path}/moves`, 'end'))
  await passTime(MINUTE, [running.id, running.bo.id])
  const matches = { waiting: 1, active: 1, finished: 1 }
  expect(await stats()).toEqual({
    players: before.players + 4,
    activePlayers: 4,
    matches,
    openReports: 0,
    failingMail: 1,
  })
  const { text } = await operator.get('/v1/admin/stats', {
    accept: 'application/openmetrics-text,text/plain;version=0.0.4;q=0.5,*/*;q=0.1',
  })
  expect(text).toContain('# TYPE postcard_matches gauge\npostcard_matches{status="waiting"} 1\n')
})

test('the operator’s sign-in code works for a day, and each change is logged once', async () => {
  const ada = await signUp()
  const { code } = await ok(operator.post(`/v1/admin/players/${ada.id}/sign-in-codes`))
  later(DAY - 1)
  expect((await ok(nobody.post('/v1/sign-in/code', { code, name: 'Phone' }))).player.id).toBe(ada.id)
  await ok(operator.post(`/v1/admin/players/${ada.id}/tokens`, { name: 'Recovered' }))
  for (let repeat = 0; repeat < 2; repeat++) await changeMember(ada, { name: 'Eve', trusted: true, suspended: false })
  const logged = ['renamed', 'trusted', 'token-minted', 'sign-in-code-made'].map((action) => [action, ada.id])
  expect(await lastLogged(4)).toEqual(logged)

  const path = `/v1/admin/players/${ada.id}`
  const refused = [
    clientFor('operator-secret-for-test').patch(path, { suspended: true }),
    operator.patch('/v1/admin/players/p_nobody', { suspended: true }),
    operator.patch(path, { suspended: 'yes' }),
    operator.patch(path, { suspended: true, name: 'You' }),
  ]
  expect(await Promise.all(refused.map(codeOf))).toEqual([
    'unauthenticated',
    'not-found',
    'invalid-request',
    'invalid-request',
  ])
  expect([await lastLogged(4), (await ok(operator.get(path))).suspended]).toEqual([logged, false])
})

test('a trusted account has ten times each limit', async () => {
  const ada = await signUp()
  await changeMember(ada, { trusted: true })
  await useSettings(ada.id, { RATE_LIMITS: 'on', READS_PER_MINUTE: 2, MATCHES_PER_DAY: 1, WRITES_PER_DAY: 2 })
  const accepted = async (send) => {
    let count = 0
    while ((await send()).status < 300) count += 1
    return count
  }
  expect(await accepted(() => ada.get('/v1/me'))).toBe(20)
  expect(await accepted(() => ada.post('/v1/matches', FIXED_DEAL))).toBe(10)
  expect(await accepted(() => ada.post('/v1/me/tokens', { name: 'App', scope: 'read' }))).toBe(9)
})

test('bot accounts are listed while they take invitations and are seen, and show on their page and seat', async () => {
  const [ada, bot, shy, blocker] = await Promise.all(['Ada', 'Robot', 'Shy', 'Blocker'].map((name) => signUp(name)))
  for (const program of [bot, shy, blocker]) await ok(program.patch('/v1/me', { bot: true }))
  await ok(shy.patch('/v1/me', { invitations: 'nobody' }))
  await ok(blocker.put(`/v1/me/blocks/${ada.id}`))
  const { ratings, reliability, ...page } = await ok(ada.get(`/v1/players/${bot.id}`))
  expect([page.bot, (await ok(ada.get('/v1/bots'))).items]).toEqual([true, [page]])
  expect((await seated(FIXED_DEAL, [ada, bot])).match.seats).toMatchObject([
    { botAccount: false },
    { botAccount: true },
  ])
  later(7 * DAY + 1)
  expect((await ok(ada.get('/v1/bots'))).items).toEqual([])
})

test('nobody can take a name that reads as one of Postcard’s own', async () => {
  const ada = await signUp()
  const names = [
    'you',
    'Y\u200bo u',
    '(Yóu)',
    'Уоu',
    'Y0U',
    'ｆormer player',
    'Former pIayer',
    'Expert  Bot',
    'Suspended player',
  ]
  for (const name of names) {
    const tries = [nobody.post('/v1/players', { name }), ada.patch('/v1/me', { name })]
    expect(await Promise.all(tries.map(codeOf)), name).toEqual(['invalid-request', 'invalid-request'])
  }
  for (const name of ['Youssef', 'Expert', 'My standard bot']) await ok(ada.patch('/v1/me', { name }))
})
