import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { runtimeOf } from '../../scripts/bench/processes.ts'
import { Postcard } from '../../src/client/index.ts'
import { call, playOneMove, startMatch } from './support/api.ts'
import { startReceiver } from './support/receiver.ts'
import { filesIn, postcard, serve, tempFolder } from './support/server.ts'

const flags = ['--no-rate-limits']
const newFolder = () => join(tempFolder(), 'backup')
const backUp = (data, folder, ...more) => postcard(['backup', folder, '--data', data, ...more]).exit
const isPaused = (server) => /^State:\s+T/m.test(readFileSync(`/proc/${runtimeOf(server.child.pid)}/status`, 'utf8'))
const pauseOf = ({ data }) => JSON.parse(readFileSync(join(data, 'pause.json'), 'utf8'))

/** Puts a large file after each match's, which always looks new. Play then has time to go on between any two copies. */
function slowTheCopying({ data }) {
  const tomorrow = new Date(Date.now() + 86_400_000)
  for (const file of filesIn(data).filter((name) => /MatchObject.*\/[\da-f]+\.sqlite$/.test(name))) {
    writeFileSync(join(data, `${file}.ballast`), Buffer.alloc(8_000_000, 1))
    utimesSync(join(data, `${file}.ballast`), tomorrow, tomorrow)
  }
}

test('a backup of a busy server holds all its matches at one instant, and play goes on from it', async () => {
  const server = await serve({ flags })
  const matches = await Promise.all(Array.from({ length: 8 }, () => startMatch(server)))
  slowTheCopying(server)
  const clientOf = ({ url }, { tokens }) => new Postcard({ url, token: tokens[0], retries: 0 })
  // Message n goes to match n % 8 once message n - 1 is answered, so any one instant holds the messages 0 to some n.
  let [answered, isBusy] = [0, true]
  const talking = (async () => {
    for (; isBusy; answered++) {
      const match = matches[answered % matches.length]
      await clientOf(server, match).matches.say(match.id, String(answered))
    }
  })()
  await expect.poll(() => answered, { timeout: 30_000 }).toBeGreaterThan(16)

  const [folder, before] = [newFolder(), answered]
  const { code, stdout } = await backUp(server.data, folder, '--json')
  isBusy = false
  await talking
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    { folder, bytes: expect.any(Number), pausedMilliseconds: expect.any(Number) },
  ])
  expect(statSync(folder).mode & 0o777).toBe(0o700)

  const restored = await serve({ flags, data: folder })
  const logs = await Promise.all(matches.map((match) => clientOf(restored, match).matches.events(match.id).all()))
  const said = logs.flat().flatMap(({ type, data }) => (type === 'message.posted' ? [Number(data.text)] : []))
  expect(said.length).toBeGreaterThanOrEqual(before)
  expect(said.toSorted((a, b) => a - b)).toEqual(said.map((_, index) => index))
  for (const match of matches) expect((await playOneMove(restored, match)).status).toBe(200)
  expect(restored.output.stderr).toBe('')
})

test('a backup of a server that was killed holds its alarms: a waiting call is made, with no request', async () => {
  const [server, receiver, folder] = [await serve(), await startReceiver(503), newFolder()]
  const { id, path, tokens } = await startMatch(server)
  const [token] = tokens
  await call(server, 'POST', '/v1/webhooks', { token, body: { url: receiver.url, match: id } })
  await call(server, 'POST', `${path}/resign`, { token })
  await expect.poll(() => receiver.requests.length, { timeout: 20_000 }).toBeGreaterThan(0)
  await server.kill('SIGKILL')

  const { code, stdout } = await backUp(server.data, folder)
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Copied [\d.]+ MB to \S+\.\nTo restore/)])
  receiver.status = 204
  await serve({ data: folder })
  await expect.poll(() => receiver.requests.at(-1).status, { timeout: 45_000 }).toBe(204)
})

test('only the secret pauses a server, and it goes on when whoever asked is killed', async () => {
  const server = await serve()
  const { port, secret } = pauseOf(server)
  const stranger = connect(port, '127.0.0.1')
  stranger.write('0'.repeat(secret.length))
  expect([await stranger.toArray(), isPaused(server)]).toEqual([[], false])

  const script = `require('net').connect(${port}, '127.0.0.1').write('${secret}')`
  const holder = spawn(process.execPath, ['-e', script])
  onTestFinished(() => void holder.kill('SIGKILL'))
  await expect.poll(() => isPaused(server), { timeout: 20_000 }).toBe(true)
  const waiting = call(server, 'GET', '/v1/health')
  holder.kill('SIGKILL')
  await once(holder, 'exit')
  expect((await waiting).status).toBe(200)
})

test('a backup that cannot be right says why, and touches nothing', async () => {
  const server = await serve()
  const [used, empty] = [tempFolder(), tempFolder()]
  writeFileSync(join(used, 'notes.txt'), 'mine')
  mkdirSync(join(used, 'objects'))
  for (const [data, folder, complaint] of [
    [server.data, used, 'is not empty'],
    [server.data, join(used, 'notes.txt'), 'not a directory'],
    [server.data, join(server.data, 'copy'), 'cannot go inside the data folder'],
    [server.data, '', 'name is empty'],
    [empty, join(used, 'copy'), 'is not a data folder'],
    [join(empty, 'nothing'), join(used, 'copy'), 'There is no data folder'],
  ]) {
    expect(await backUp(data, folder)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(complaint) })
  }
  expect([filesIn(used), filesIn(empty)]).toEqual([['notes.txt', 'objects'], []])
})
