// Saves what this version writes into test/released/VERSION, where every later version's tests must still open it.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { setTimeout as pause } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import manifest from '../../package.json' with { type: 'json' }
import { startServer } from '../../src/cli/server/start-server.ts'
import { Postcard } from '../../src/client/index.ts'

import { startRelay } from '../support/smtp-relay.ts'
import { addClub } from './club.ts'
import { addReachablePlayer } from './reachable-player.ts'
import { addReplyingPlayer } from './replying-player.ts'

const FOLDER = `test/released/${manifest.version}`
if (existsSync(FOLDER)) throw new Error(`${FOLDER} is a promise already made. Raise the version first.`)
mkdirSync(FOLDER, { recursive: true })

const save = (name: string, value: unknown): void => writeFileSync(`${FOLDER}/${name}`, `${JSON.stringify(value)}\n`)

const receiver = createServer(({ url }, response) => response.writeHead(url === '/push' ? 201 : 503).end())
await once(receiver.listen(0, '127.0.0.1'), 'listening')
const receiverUrl = `http://127.0.0.1:${receiver.address().port}`
const relay = await startRelay()
const vars = {
  PUBLIC_URL: 'https://cards.example.org',
  SMTP_URL: `smtp://127.0.0.1:${relay.port}`,
  MAIL_FROM: 'cards@example.org',
  MAIL_REPLY_ADDRESS: 'reply@example.org',
  OPERATOR_SECRET: 'operator-secret-of-a-snapshot',
}
const server = await startServer({ port: 0, data: `${FOLDER}/data`, vars, privateWebhooks: 'allow' })
const anonymous = new Postcard({ url: server.url })
const tokens = [(await anonymous.signUp('Ada')).token, (await anonymous.signUp('Bo')).token]
const [ada, bo] = tokens.map((token) => anonymous.withToken(token))
if (!ada || !bo) throw new Error('Two players are needed.')

const matchAfter = async (game: string, moves: number): Promise<string> => {
  const options = game === 'kings-corners' ? { maxDeals: 2, scoring: 'chips' } : { maxTurns: 60 }
  const { id, invite } = await ada.matches.createAny({ game, options, title: 'Sundays', clock: { turnSeconds: null } })
  let { turn } = await bo.matches.join(id, { invite: invite?.code })
  await bo.matches.say(id, 'Good luck!')
  for (let played = 0; turn && played < moves; played++) {
    const { matches } = turn.seat === 0 ? ada : bo
    const match = await matches.get(id)
    ;({ turn } = (await matches.play(match, match.you?.legalMoves[0]?.notation ?? '')).match)
  }
  return id
}

const ids: string[] = []
for (const { id: game } of await anonymous.games().all()) {
  const [waiting, active, finished] = [
    await ada.matches.createAny({ game, visibility: 'public' }),
    await matchAfter(game, 7),
    await matchAfter(game, 1000),
  ]
  ids.push(waiting.id, active, finished)
  save(`${game}.record.json`, await ada.matches.record(finished))
}
const [, hooked = ''] = ids
const url = `${receiverUrl}/hook`
const webhooks = [
  await bo.webhooks.create({ url, events: ['message.posted'] }),
  await bo.webhooks.create({ url, events: ['message.posted'], match: hooked }),
]
await ada.matches.say(hooked, 'This is still to be delivered.')
const readToken = (await ada.createToken({ name: 'Reader', scope: 'read', match: hooked })).token
const reachable = await addReachablePlayer(anonymous, {
  origin: vars.PUBLIC_URL,
  relay,
  pushUrl: `${receiverUrl}/push`,
})
const replying = await addReplyingPlayer(anonymous, relay)
const { club, asked } = await addClub(anonymous, vars.OPERATOR_SECRET)
await pause(1000)

const paths = [
  '/me',
  '/me/tokens',
  '/me/matches',
  '/webhooks',
  '/matches',
  ...ids.flatMap((id) => [`/matches/${id}`, `/matches/${id}/events?limit=200`]),
]
// These change as soon as a later server starts.
const CHANGING = ['lastUsedAt', 'failingSince', 'pending', 'nextAttemptAt', 'roundEndsAt']
const answers = []
for (const { token, path } of [
  ...tokens.flatMap((token) => paths.map((path) => ({ token, path }))),
  { token: readToken, path: `/matches/${hooked}` },
  ...asked,
]) {
  const response = await fetch(`${server.url}/v1${path}`, { headers: { authorization: `Bearer ${token}` } })
  answers.push({
    token,
    path,
    body: JSON.parse(await response.text(), (key, value) => (CHANGING.includes(key) ? undefined : value)),
  })
}
await server.stop()
receiver.close()
await relay.close()

const expected = { tokens, ids, webhooks, answers, reachable, replying, club, operatorSecret: vars.OPERATOR_SECRET }
writeFileSync(`${FOLDER}/expected.json.gz`, gzipSync(JSON.stringify(expected)))
writeFileSync(`test/released-clients/${manifest.version}.js.gz`, gzipSync(readFileSync('dist/client.js')))
writeFileSync(`${FOLDER}/openapi.json.gz`, gzipSync(readFileSync('dist/openapi.json')))
execFileSync('tar', ['-czf', 'data.tar.gz', 'data/server.json', 'data/objects'], { cwd: FOLDER })
rmSync(`${FOLDER}/data`, { recursive: true })
console.log(`Saved ${FOLDER}.`)
