import { randomUUID } from 'node:crypto'
import { createRequire } from 'node:module'
import { send } from './http.ts'
import { launch, type Running } from './processes.ts'
import { OPTIONS, PLIES, type Ply, SEED, SEED_TEXT } from './work.ts'

/** Plays the match's next move, and gives it once it is answered. */
export type NextMove = () => Promise<Ply>

export interface Contender extends Running {
  name: string
  newMatch(): Promise<NextMove>
}

export interface PostcardMatch {
  id: string
  url: string
  tokens: string[]
  next: NextMove
}

function inOrder(play: (ply: Ply, index: number) => Promise<unknown>): NextMove {
  let index = 0
  return async () => {
    const ply = PLIES[index]
    if (!ply) throw new Error('The match has no more moves.')
    await play(ply, index++)
    return ply
  }
}

export async function signUp({ url }: Running): Promise<string> {
  return JSON.parse(await send(`${url}/v1/players`, { body: { name: 'Bench' } })).token
}

export async function postcardMatch(server: Running, given?: string[]): Promise<PostcardMatch> {
  const tokens = given ?? [await signUp(server), await signUp(server)]
  const body = { game: 'kings-corners', options: OPTIONS, practice: { seed: SEED_TEXT, firstSeat: 0 } }
  const { id, invite } = JSON.parse(await send(`${server.url}/v1/matches`, { token: tokens[0], body }))
  const url = `${server.url}/v1/matches/${id}`
  const { version } = JSON.parse(await send(`${url}/join`, { token: tokens[1], body: { invite: invite.code } }))
  const next = inOrder(({ seat, move }, index) =>
    send(`${url}/moves`, {
      token: tokens[seat],
      key: randomUUID(),
      body: { moves: [move], expectedVersion: version + index },
    }),
  )
  return { id, url, tokens, next }
}

export async function startPostcard(flags = ['--no-rate-limits']): Promise<Contender> {
  const server = await launch((data) => [
    process.execPath,
    'dist/cli.js',
    'serve',
    '--port',
    '0',
    '--private-webhooks',
    'allow',
    '--data',
    data,
    ...flags,
  ])
  return { ...server, name: 'Postcard', newMatch: async () => (await postcardMatch(server)).next }
}

export async function startFloor(): Promise<Contender> {
  const workerd: string = createRequire(import.meta.url)('workerd').default
  const flags = (data: string): string[] => [
    '--socket-addr=http=127.0.0.1:0',
    `--directory-path=objects=${data}`,
    '--control-fd=1',
  ]
  const server = await launch((data) => [workerd, 'serve', 'scripts/bench/floor/config.capnp', ...flags(data)])
  const newMatch = async (): Promise<NextMove> => {
    const url = `${server.url}/${randomUUID()}`
    await send(url, { body: {} })
    return inOrder(({ move }, index) => send(url, { body: { moves: [move], expectedVersion: index } }))
  }
  return { ...server, name: 'The floor', newMatch }
}

export async function startBoardgameIo(store: 'FlatFile' | 'memory'): Promise<Contender> {
  const { openMatch } = await import('./boardgame-io/client.mjs')
  const server = await launch((data) => [
    process.execPath,
    'scripts/bench/boardgame-io/server.mjs',
    ...(store === 'memory' ? [] : [data]),
  ])
  const newMatch = async (): Promise<NextMove> => inOrder(await openMatch(server.url, { seed: SEED, options: OPTIONS }))
  return { ...server, name: `boardgame.io, ${store}`, newMatch }
}
