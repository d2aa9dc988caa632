import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { call, signUp } from './support/api.ts'
import { serve, tempFolder } from './support/server.ts'

const FOLDER = 'examples/chat-bridge'

/** The chat service that room.py speaks to. */
async function startRoom() {
  const [messages, said, taken] = [[], [], new Set()]
  const server = createServer(async (request, response) => {
    if (request.url === '/messages') messages.push(await json(request))
    else await new Promise((resolve) => setTimeout(resolve, 30))
    response.end(JSON.stringify(request.url === '/inbox' && !response.destroyed ? said.splice(0) : []))
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    messages,
    say: (user, text) => said.push({ user, text }),
    /** The first such message that has not been read yet. A `to` of null is the whole room. */
    async next(to, pattern) {
      const find = () => messages.find((one) => !taken.has(one) && one.to === to && pattern.test(one.text))
      await expect.poll(find, { timeout: 30_000, message: `${to} ${pattern}` }).toBeDefined()
      const message = find()
      taken.add(message)
      return message
    },
  }
}

function startBridge(...args) {
  const bridge = spawn('python3', ['-B', `${FOLDER}/bridge.py`, ...args], { stdio: 'inherit' })
  onTestFinished(() => void bridge.kill())
  return bridge
}

test('people in a chat room link their accounts and play each game, and the room sees no hand', async () => {
  const [server, room] = await Promise.all([serve({ flags: ['--no-rate-limits'] }), startRoom()])
  const stateFile = join(tempFolder(), 'bridge.json')
  let bridge = startBridge(server.url, room.url, stateFile)
  const clients = {}
  const link = async (user) => {
    const token = await signUp(server, user)
    clients[user] = new Postcard({ url: server.url, token })
    room.say(user, 'Link')
    const code = (await room.next(user, /^Open/)).text.split(' ').at(-1)
    await call(server, 'POST', '/v1/me/device-consents', { token, body: { code } })
    await room.next(user, /is linked/)
  }
  room.say('Cy', 'new')
  await room.next('Cy', /link your account first/)
  await Promise.all(['Ada', 'Bo'].map(link))
  expect([room.messages.filter(({ to }) => to === null), statSync(stateFile).mode & 0o777]).toEqual([[], 0o600])

  room.say('Ada', 'new')
  const games = (await room.next('Ada', /Which game/)).buttons
  expect(games.length).toBeGreaterThan(1)
  const source = readdirSync(FOLDER).map((file) => readFileSync(join(FOLDER, file), 'utf8'))
  const base64 = (bytes) => Buffer.from(bytes).toString('base64')

  for (const game of games) {
    expect(source.join()).not.toContain(game.value.split(' ')[1])
    room.say('Ada', game.value)
    const [{ value: joining }] = (await room.next(null, /Ada wants a match/)).buttons
    const [id, from] = [joining.split(' ')[1], room.messages.length]
    room.say('Bo', joining)
    await expect.poll(async () => (await clients.Ada.matches.get(id)).status).toBe('active')

    for (let played = 0; played < 3; played++) {
      const { turn, seats } = await clients.Ada.matches.get(id)
      const user = seats[turn.seat].name
      const [{ matches }, offer] = [clients[user], await room.next(user, /Your move/)]
      const { you, version } = await matches.get(id)
      expect(offer.buttons.map(({ label }) => label)).toEqual(you.legalMoves.map(({ label }) => label))
      expect(offer.png).toBe(base64(await matches.png(id, { hand: true })))
      room.say(user, offer.buttons.at(-1).value)
      await expect.poll(async () => (await matches.get(id)).version).toBeGreaterThan(version)
      room.say(user, offer.buttons.at(-1).value)
      await room.next(user, /out of date/)
    }
    const { turn, seats } = await clients.Ada.matches.get(id)
    await room.next(seats[turn.seat].name, /Your move/)

    // What happens while the bridge is down is told when it is back.
    bridge.kill()
    await once(bridge, 'exit')
    const { watch } = await clients.Bo.matches.resign(id)
    bridge = startBridge(server.url, room.url, stateFile)
    await room.next(null, /resigned/)

    const onlooker = new Postcard({ url: server.url }).matches
    const events = await onlooker.events(id, { invite: watch.code }).all()
    const pictures = new Set()
    for (const { seq } of events) pictures.add(base64(await onlooker.png(id, { invite: watch.code, at: seq })))
    const posted = room.messages.slice(from).filter(({ to }) => to === null)
    expect(posted.length).toBeGreaterThan(3)
    for (const { text, png, buttons } of posted) {
      expect(events.map((event) => event.text)).toEqual(expect.arrayContaining(text.split('\n')))
      expect([pictures.has(png), buttons]).toEqual([true, []])
    }
  }
}, 120_000)
