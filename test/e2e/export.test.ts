import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { exportAccount, Postcard } from '../../src/client/index.ts'
import { person } from './support/person.ts'
import { serve } from './support/server.ts'

/** Ada has a finished match with chat, a running one, and one that she organises. */
async function club() {
  const { url } = await serve()
  const [anyone, terminal] = [new Postcard({ url }), person()]
  await terminal.run('signup', 'Ada', '--server', url)
  const token = JSON.parse(readFileSync(terminal.config, 'utf8')).tokens[url]
  const [ada, ben] = [anyone.withToken(token), anyone.withToken((await anyone.signUp('Ben')).token)]
  const play = async () => {
    const { id, invite } = await ada.matches.create({ game: 'royal-towers' })
    await ben.matches.join(id, { invite: invite.code })
    return id
  }
  const [over, running] = [await play(), await play()]
  const organised = (await ada.matches.create({ game: 'kings-corners', organise: true })).id
  await ada.matches.say(over, 'Good luck')
  await ben.matches.say(over, 'Und dir')
  await ben.matches.resign(over)
  await ada.tournaments.create({ game: 'royal-towers', title: 'Cup', format: 'swiss' })
  await expect.poll(() => ada.tournaments.mine().all()).toHaveLength(1)
  await ada.notifications.update({ timeZone: 'Europe/Paris' })
  await expect.poll(() => ada.people.opponents().all()).toHaveLength(1)
  await expect.poll(() => ada.organised().all()).toHaveLength(1)
  return { url, token, terminal, ada, ben, over, running, organised }
}

test('postcard export saves the account and every match, with no token and no hidden card', async () => {
  const { token, terminal, ada, over, running, organised } = await club()
  const file = join(terminal.home, 'mine.json')
  expect(await terminal.run('export', file)).toContain('3 matches')
  const text = readFileSync(file, 'utf8')
  const data = JSON.parse(text)
  expect(data).toMatchObject({
    player: { name: 'Ada' },
    notifications: { timeZone: 'Europe/Paris' },
    email: null,
    tournaments: [{ title: 'Cup' }],
    tokens: [{ scope: 'full' }],
    opponents: [{ name: 'Ben', won: 1 }],
  })
  const byId = Object.fromEntries(data.matches.map((each) => [each.match.id, each]))
  expect(byId[over].chat.map(({ data }) => data.text)).toEqual(['Good luck', 'Und dir'])
  expect(byId[over].record).toEqual(await ada.matches.record(over))
  expect(byId[running]).toEqual({ match: await ada.matches.get(running), chat: [], record: null })
  expect(byId[organised].match.you).toBeNull()
  expect(text).not.toContain(token)
  expect(statSync(file).mode & 0o777).toBe(0o600)

  expect((await terminal.attempt('export', file)).stderr).toContain('was not written')
  expect(readFileSync(file, 'utf8')).toBe(text)
})

test('an export waits out each 429 and repeats no answered request, can be stopped, and makes do with a read token', async () => {
  const { url, token, ada } = await club()
  const [refused, answered, progress] = [new Set(), [], []]
  const limited = (headers) => (address, init) => {
    if (refused.has(address)) return answered.push(address) && fetch(address, init)
    refused.add(address)
    const problem = JSON.stringify({ code: 'rate-limited', status: 429 })
    return new Response(problem, { status: 429, headers: { 'content-type': 'application/problem+json', ...headers } })
  }
  const client = (headers) => new Postcard({ url, token, retries: 0, fetch: limited(headers) })
  const data = await exportAccount(client(), { onProgress: (each) => progress.push(each) })
  expect(data.matches).toEqual((await exportAccount(ada)).matches)
  expect(answered).toEqual([...refused])
  expect(progress.at(-1)).toEqual({ done: 3, total: 3, waitingSeconds: null })

  refused.clear()
  const stop = new AbortController()
  const onProgress = ({ waitingSeconds }) => waitingSeconds === 3600 && stop.abort(new Error('Stopped'))
  const untilLater = client({ 'retry-after': '3600' })
  await expect(exportAccount(untilLater, { onProgress, signal: stop.signal })).rejects.toThrow('Stopped')

  const reader = ada.withToken((await ada.createToken({ name: 'Reader', scope: 'read' })).token)
  expect(await exportAccount(reader)).toMatchObject({ tokens: null, matches: { length: 3 } })
})
