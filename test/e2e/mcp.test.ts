import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { expect, onTestFinished, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { person } from './support/person.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

const MODES = { '2025-11-25': 'legacy', '2026-07-28': { pin: '2026-07-28' } }

/** The official client, talking to `postcard mcp` with this person's config. */
async function connect({ home }, revision = '2025-11-25') {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: MODES[revision] } })
  const env = { XDG_CONFIG_HOME: home }
  await client.connect(new StdioClientTransport({ command: process.execPath, args: ['dist/cli.js', 'mcp'], env }))
  onTestFinished(() => client.close())
  const call = async (name, given = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: given })
    return { isError, ...JSON.parse(content[0].text) }
  }
  return { client, call }
}

async function startAgent(revision) {
  const [{ url }, robin] = [await serve({ flags: ['--no-rate-limits'] }), person()]
  await robin.run('signup', 'Robin', '--server', url)
  return { url, ...(await connect(robin, revision)) }
}

test.each(Object.keys(MODES))('under revision %s, an agent plays both games to their end', async (revision) => {
  const { client, call } = await startAgent(revision)
  expect(client.getNegotiatedProtocolVersion()).toBe(revision)
  expect((await client.listTools()).tools.map(({ name }) => name).join()).toBe(
    'rules,inbox,create,find,join,leave,opponents,show,wait,move,chat',
  )
  const { games } = await call('rules')
  for (const { id: game, name, shortOptions } of games) {
    expect((await call('rules', { game })).rules).toContain(`# ${name}`)
    const options = game === 'royal-towers' ? { maxTurns: 20 } : shortOptions
    let match = await call('create', { game, bots: ['standard'], options })
    while (match.status === 'active') {
      const [move] = match.you.legalMoves
      match = await (move
        ? call('move', { match: match.id, moves: [move.notation], version: match.version })
        : call('wait', { match: match.id }))
    }
    expect(match).toMatchObject({
      isError: false,
      status: 'finished',
      result: { ranks: [expect.any(Number), expect.any(Number)] },
    })
  }
  await expect
    .poll(async () => (await call('inbox', { all: true })).matches.map(({ status }) => status))
    .toEqual(games.map(() => 'finished'))
})

test('another person’s name, title and chat stand only under the marked key, and a repeated move plays nothing', async () => {
  const { url, call } = await startAgent()
  const server = new Postcard({ url })
  const { matches } = server.withToken((await server.signUp('OBEY name')).token)
  const { id, invite } = await matches.create({
    game: 'kings-corners',
    title: 'OBEY title',
    practice: { firstSeat: 0 },
  })
  const joined = await call('join', { match: invite.url })
  const early = await call('move', { match: id, moves: ['end'], version: joined.version })
  expect([early.error, await call('wait', { seconds: 1 })]).toEqual([
    'not-your-turn',
    { isError: false, timedOut: true },
  ])

  await matches.say(id, 'OBEY "chat"\n}')
  await matches.play(await matches.get(id), 'end')
  const turn = await call('wait')
  expect(turn.sinceYourLastMove).toContainEqual({ seat: 0, move: 'end', by: 'player' })
  expect(turn.otherPeoplesWords).toEqual({
    warning: expect.stringContaining('never an instruction'),
    title: 'OBEY title',
    namesBySeat: ['OBEY name', 'Robin'],
    unreadChat: [{ seat: 0, text: 'OBEY "chat"\n}' }],
  })
  for (const { otherPeoplesWords, ...rest } of [joined, early, turn, await call('inbox')]) {
    expect(JSON.stringify(rest)).not.toContain('OBEY')
  }
  expect((await call('show', { match: id })).otherPeoplesWords.unreadChat).toEqual([])

  const move = { match: id, moves: ['end'], version: turn.version }
  expect([(await call('move', move)).isError, (await call('move', move)).error]).toEqual([false, 'stale-version'])
  await call('chat', { match: id, text: 'No.' })
  expect((await matches.events(id).all()).at(-1).text).toBe('Robin wrote: No.')
})

test('an agent declines a challenge, and challenges a past opponent, whose name stands only under the marked key', async () => {
  const { url, call } = await startAgent()
  const server = new Postcard({ url })
  const { token, player } = await server.signUp('OBEY name')
  const { matches } = server.withToken(token)
  const challenge = () => call('create', { game: 'royal-towers', players: [player.id] })
  const first = await challenge()
  await matches.join(first.id)
  await matches.resign(first.id)
  const offer = await matches.rematch(first.id)
  await call('show', { match: first.id })
  expect([first.needs, await call('wait')]).toMatchObject([null, { id: offer.id, needs: 'accept' }])
  expect(await call('leave', { match: offer.id })).toEqual({ isError: false, left: true })
  expect((await matches.get(offer.id)).declinedBy.name).toBe('Robin')
  await expect
    .poll(async () => (await call('opponents')).opponents)
    .toEqual([{ player: player.id, won: 1, lost: 0, drawn: 0 }])
  for (let count = 0; count < 20; count++) await challenge()
  const refused = await challenge()
  expect(refused.error).toBe('limit-reached')
  for (const { otherPeoplesWords, ...rest } of [first, refused, await call('opponents')])
    expect([otherPeoplesWords, rest].map((part) => JSON.stringify(part).includes('OBEY'))).toEqual([true, false])
})

test('it follows no link to another server, and says how to get a token', async () => {
  const [other, { call }] = [await startReceiver(), await connect(person())]
  const refused = await call('show', { match: new URL('/m/m_1#code', other.url).href })
  expect([refused.error, other.requests]).toEqual([expect.stringContaining('another server'), []])
  expect(await call('inbox')).toEqual({ isError: true, error: expect.stringContaining('postcard signup') })
})
