import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { person } from './support/person.ts'
import { BEFORE_1_2, dataOf, inEachObject } from './support/released.ts'
import { freePort, postcard, serve, tempFolder } from './support/server.ts'

function operatorOf({ data }) {
  const { run, json, attempt } = person()
  const within =
    (command) =>
    (...args) =>
      command('admin', ...args, '--data', data)
  return { run: within(run), json: within(json), attempt: within(attempt) }
}

async function member({ url }, name) {
  const someone = person()
  return { ...someone, ...(await someone.json('signup', name, '--server', url)) }
}

const secretIn = (data) => readFileSync(join(data, 'operator-secret'), 'utf8').trim()

test('a report is read, acted on and closed, with people’s words kept as text', async () => {
  const server = await serve()
  const [admin, zoe, mal] = [operatorOf(server), await member(server, 'Zoë'), await member(server, 'Mal" SUSPENDED')]
  const { id } = await zoe.json('create', 'royal-towers', '--player', mal.id)
  await mal.run('accept', id)
  await mal.run('chat', id, 'Rude\nr_forged  closed')
  await zoe.run('report', mal.name, '--match', id, 'Was', 'rude')
  await zoe.run('mute', id)
  expect(await zoe.run('chat', id)).not.toContain('Rude')
  await zoe.run('unmute', id)
  expect(await zoe.run('chat', id)).toContain('Rude')

  const reports = await admin.run('reports')
  expect(reports).toContain(`  about   ${mal.id}  "Mal\\" SUSPENDED"\n`)
  expect(reports).toContain('  reason  "Was rude"\n')
  expect(reports).toContain('"Rude\\nr_forged  closed"')
  expect(await admin.json('suspend', mal.id)).toMatchObject({ suspended: true })
  expect(await mal.run('whoami')).toContain('suspended')
  expect((await mal.json('export')).matches).toMatchObject([{ match: { id }, chat: { length: 1 } }])
  await admin.run('close', reports.split(' ')[0])
  expect(await admin.run('reports')).toBe('No report is open.\n')
  expect(await admin.json('reports', '--all')).toMatchObject([{ closed: true }])
  expect(await admin.run('log', '--limit', '2')).toMatch(
    new RegExp(`report-closed.*\\n.* suspended  ${mal.id}  "Mal.*\\n$`),
  )
})

test('a member is found by name and let back in, a bot is trusted and listed, and the pause shows', async () => {
  const server = await serve()
  const [admin, zoe, twin] = [operatorOf(server), await member(server, 'Zoë'), await member(server, 'Zoë')]
  expect(await admin.json('players', 'ZOE')).toMatchObject([{ id: twin.id }, { id: zoe.id }])
  expect((await admin.attempt('code', 'Zoë')).stderr).toContain('More than one player')
  await admin.run('rename', twin.id, 'Deep', 'Thought')
  const newPhone = person()
  await newPhone.run('login', (await admin.run('code', 'Zoë')).split('\n')[0])
  expect(await newPhone.json('whoami')).toMatchObject({ id: zoe.id })

  await twin.run('bot', 'on')
  expect(await admin.run('trust', 'deep thought')).toContain('bot  trusted  "Deep Thought"')
  expect(await zoe.run('bots')).toBe(`${twin.id}  Deep Thought\n`)

  const { id } = await zoe.json('create', 'royal-towers', '--player', twin.id)
  await admin.run('pause', 'Back', 'on', 'Monday')
  for (const shown of [await zoe.run('inbox'), await zoe.run('show', id), await admin.run('stats')])
    expect(shown).toMatch(/^All clocks have stood since .*Back on Monday\n/)
  await admin.run('resume')
  expect(await zoe.run('inbox')).not.toContain('clocks')

  expect((await zoe.attempt('free', id, '1', '--player', zoe.id, '--json')).stdout).toContain('stale-version')
  expect((await zoe.json('free', id, '1')).seats[1].player).toBeNull()
})

test('the kept secret is private, outlasts a restart, is never printed, and stays out of a backup', async () => {
  const first = await serve({ env: { POSTCARD_LOG_REQUESTS: 'on' } })
  const { data } = first
  const [secret, page, backup] = [secretIn(data), join(tempFolder(), 'admin.html'), tempFolder()]
  const printed = await operatorOf(first).run('page', page)
  expect(readFileSync(page, 'utf8')).toContain(`url=${first.url}/admin#${secret}"`)
  for (const file of [page, join(data, 'operator-secret')]) expect(statSync(file).mode & 0o777).toBe(0o600)
  await person().run('backup', backup, '--data', data)
  expect(existsSync(join(backup, 'operator-secret'))).toBe(false)
  expect(printed + JSON.stringify(await first.kill('SIGKILL'))).not.toContain(secret)
  expect(await operatorOf(first).attempt('stats')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('No server'),
  })

  const { url } = await serve({ data })
  const remotely = (given) => postcard(['admin', 'stats', '--server', url], { POSTCARD_OPERATOR_SECRET: given }).exit
  expect((await remotely(`${secret}\n`)).stdout).toContain('Players: 0')
  expect((await remotely('not-the-secret-at-all')).code).toBe(1)
  expect((await remotely('')).code).toBe(2)
  expect((await remotely(`${secret}\nmore`)).stderr).not.toContain(secret)
})

test('a secret from the environment is found through the data folder too, and the kept one then opens nothing', async () => {
  const { data, kill } = await serve()
  await kill('SIGTERM')
  const server = await serve({ data, env: { POSTCARD_OPERATOR_SECRET: 'set-by-the-environment' } })
  expect(await operatorOf(server).json('stats')).toMatchObject({ players: 0 })
  const headers = { authorization: `Bearer ${secretIn(data)}` }
  expect((await fetch(`${server.url}/v1/admin/stats`, { headers })).status).toBe(401)
})

test.for(BEFORE_1_2)(
  'the players and matches of %s are listed and counted, though the first start is cut short',
  async (version) => {
    const nowhere = `http://127.0.0.1:${await freePort()}/`
    const data = dataOf(version, { webhook: nowhere, push: nowhere })
    const stored = (kind, query) =>
      inEachObject(data, (database, name) => (name.includes(kind) ? database.prepare(query).all() : [])).flat()
    const players = stored(
      'PlayerObject',
      "SELECT json ->> 'id' AS id FROM account WHERE NOT coalesce(json ->> 'deleted', 0)",
    )
    const statuses = stored('MatchObject', "SELECT json ->> 'status' AS status FROM state").map(({ status }) => status)
    const toList = ({ output }) => Number(/Listing (\d+)/.exec(output.stdout)?.[1] ?? 0)

    const first = await serve({ data })
    await expect.poll(() => existsSync(join(data, 'objects/listed-through')), { interval: 10 }).toBe(true)
    await first.kill('SIGKILL')
    const second = await serve({ data })
    expect(toList(second)).toBeLessThan(toList(first))
    await expect.poll(() => second.output.stdout).toContain('Every player and match is listed')
    const admin = operatorOf(second)
    const ids = (list) => list.map(({ id }) => id).sort()
    await expect.poll(async () => ids(await admin.json('players'))).toEqual(ids(players))
    const counted = statuses.filter((status) => status !== 'cancelled').length
    await expect
      .poll(async () => Object.values((await admin.json('stats')).matches).reduce((a, b) => a + b))
      .toBe(counted)
    await second.kill('SIGTERM')
    expect(toList(await serve({ data }))).toBe(0)
  },
)
