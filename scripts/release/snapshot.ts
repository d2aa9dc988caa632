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

const FOLDER = `test/released/${manifest.version}`
if (existsSync(FOLDER)) throw new Error(`${FOLDER} is a promise already made. Raise the version first.`)
mkdirSync(FOLDER, { recursive: true })

const save = (name: string, value: unknown): void => writeFileSync(`${FOLDER}/${name}`, `${JSON.stringify(value)}\n`)

const receiver = createServer((_, response) => response.writeHead(503).end())
await once(receiver.listen(0, '127.0.0.1'), 'listening')
const address = receiver.address()
const server = await startServer({ port: 0, data: `${FOLDER}/data`, vars: { PUBLIC_URL: 'https://cards.example.org' } })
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
const url = `http://127.0.0.1:${typeof address === 'object' && address?.port}/hook`
const webhooks = [
  await bo.webhooks.create({ url, events: ['message.posted'] }),
  await bo.webhooks.create({ url, events: ['message.posted'], match: hooked }),
]
await ada.matches.say(hooked, 'This is still to be delivered.')
const readToken = (await ada.createToken({ name: 'Reader', scope: 'read', match: hooked })).token
await pause(1000)

const paths = [
  '/me',
  '/me/tokens',
  '/me/matches',
  '/webhooks',
  '/matches',
  ...ids.flatMap((id) => [`/matches/${id}`, `/matches/${id}/events?limit=200`]),
]
const answers = []
for (const [token, path] of [
  ...tokens.flatMap((token) => paths.map((path) => [token, path])),
  [readToken, `/matches/${hooked}`],
]) {
  const response = await fetch(`${server.url}/v1${path}`, { headers: { authorization: `Bearer ${token}` } })
  answers.push({ token, path, body: await response.json() })
}
await server.stop()
receiver.close()

writeFileSync(`${FOLDER}/expected.json.gz`, gzipSync(JSON.stringify({ tokens, ids, webhooks, answers })))
writeFileSync(`${FOLDER}/openapi.json.gz`, gzipSync(readFileSync('dist/openapi.json')))
execFileSync('tar', ['-czf', 'data.tar.gz', 'data/server.json', 'data/objects'], { cwd: FOLDER })
rmSync(`${FOLDER}/data`, { recursive: true })
console.log(`Saved ${FOLDER}.`)
