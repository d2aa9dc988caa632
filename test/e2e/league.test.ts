import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { freePort, postcard, serve, tempFolder } from './support/server.ts'

async function newLeague(names) {
  const { url } = await serve({ flags: ['--no-rate-limits'] })
  const server = new Postcard({ url })
  const signUp = async (name) => {
    const { token, player } = await server.signUp(name)
    return { ...player, client: server.withToken(token) }
  }
  const [club, ...members] = await Promise.all(['Club', ...names].map(signUp))
  const { token } = await club.client.createToken({ name: 'League', scope: 'play' })
  const [file, port] = [join(tempFolder(), 'league.json'), await freePort()]
  const webhook = `http://127.0.0.1:${port}/`
  const start = (players = members.map(({ id }) => id)) => {
    const league = { name: 'Winter', server: url, webhook, port, match: { game: 'royal-towers' }, players }
    writeFileSync(file, JSON.stringify(league))
    return postcard([file], { POSTCARD_TOKEN: token }, [process.execPath, 'examples/league/run.js'])
  }
  return { club: club.client, members, start, webhook }
}

/** Plays out every match that waits: the name that is later in the alphabet resigns, and Eve declines. */
async function playWaiting(club, members) {
  for (const { id } of await club.organised({ status: ['waiting'] }).all()) {
    const { status, seats } = await club.matches.get(id)
    if (status !== 'waiting' || seats.some(({ kind }) => kind === 'open')) continue
    const [winner, loser] = members.filter((member) => seats.some(({ player }) => player === member.id))
    if (loser.name === 'Eve') await loser.client.matches.leave(id)
    else {
      for (const { client } of [winner, loser]) await client.matches.join(id)
      await loser.client.matches.resign(id)
    }
  }
}

async function playUntil(club, members, isDone) {
  await expect.poll(() => playWaiting(club, members).then(isDone), { timeout: 45_000 }).toBe(true)
}

const lastTable = ({ stdout }) => stdout.trimEnd().split('\n\n').at(-1)

test('a league of five plays each pair once on one webhook, though it is killed and misses results', async () => {
  const { club, members, start, webhook } = await newLeague(['Ada', 'Bo', 'Cy', 'Di', 'Eve'])
  const first = start()
  await expect.poll(() => club.organised().all()).toHaveLength(2)
  expect((await fetch(webhook, { method: 'POST', body: '{}' })).status).toBe(401)
  await playUntil(club, members, () => /after [2-9] of/.test(first.output.stdout))
  await first.kill('SIGKILL')
  await playWaiting(club, members)

  const second = start(members.map(({ id }) => id).reverse())
  await expect.poll(() => second.output.stdout).toContain('Winter')
  expect(await club.webhooks.list().all()).toHaveLength(1)
  await playUntil(club, members, () => second.child.exitCode !== null)
  const table = `Winter, after 10 of 10 matches
points   won drawn  lost  player
     8     4     0     0  Ada
     6     3     0     1  Bo
     4     2     0     2  Cy
     2     1     0     3  Di
     0     0     0     4  Eve`
  for (const ended of [await second.exit, await start().exit])
    expect([ended.code, ended.stderr, lastTable(ended)]).toEqual([0, '', table])
  expect(await club.organised().all()).toHaveLength(10)
  expect(await club.webhooks.list().all()).toEqual([])
})

test('a member who takes no invitations holds up only their own matches, and a wrong id is named', async () => {
  const { club, members, start } = await newLeague(['Ada', 'Bo', 'Cy'])
  expect(await start(['p_nobody']).exit).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no player p_nobody'),
  })
  await members[2].client.updateMe({ invitations: 'nobody' })
  const league = start()
  await playUntil(club, members, () => league.output.stdout.includes('after 1 of 3'))
  await expect.poll(() => league.output.stderr).toContain('must wait: Cy is not taking invitations.')
  await league.kill('SIGKILL')
  expect(lastTable(await start(members.slice(0, 2).map(({ id }) => id)).exit)).toContain('after 1 of 1')
})
