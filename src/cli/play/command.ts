import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Command } from 'commander'
import { type BotLevel, Postcard } from '../../client/index.ts'
import { examples, gameOption, parseBot } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { buildGames } from '../games/builder.ts'
import { gamesOption } from '../games/load.ts'
import { startServer } from '../server/start-server.ts'
import { Sitting } from './sitting.ts'

interface PlayFlags {
  bot: BotLevel
  seed?: string
  option?: object
  games?: string
}

async function playOn(
  url: string,
  gameId: string | undefined,
  { bot, seed, option }: PlayFlags,
  ask: () => Promise<string | null>,
): Promise<void> {
  const server = new Postcard({ url, retries: 0 })
  const games = await server.games().all()
  const game = games.find(({ id }) => id === gameId) ?? games.find(({ id }) => id.startsWith(gameId ?? ''))
  if (!game) throw new CommandError(`The games are ${games.map(({ id }) => id).join(' and ')}.`, EXIT.usage)
  const { matches } = server.withToken((await server.signUp('Player')).token)
  const { id } = await matches.createAny({
    game: game.id,
    seats: game.minSeats,
    bots: Array.from({ length: game.minSeats - 1 }, () => bot),
    options: { ...game.shortOptions, ...option },
    clock: { turnSeconds: null },
    practice: seed === undefined ? null : { seed },
  })
  await new Sitting(matches, id, game.rules, ask).play()
}

async function play(gameId: string | undefined, flags: PlayFlags): Promise<void> {
  const replaced = flags.games === undefined ? undefined : await buildGames(flags.games, 'machine')
  const data = mkdtempSync(join(tmpdir(), 'postcard-play-'))
  process.on('exit', () => rmSync(data, { recursive: true, force: true, maxRetries: 3 }))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130))
  const server = await startServer({ port: 0, data, rateLimits: false, replaced })
  const prompt = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
  const lines = prompt[Symbol.asyncIterator]()
  let isOpen = true
  prompt
    .on('SIGINT', () => prompt.close())
    .on('close', () => {
      isOpen = false
    })
  try {
    await playOn(server.url, gameId, flags, async () => {
      if (isOpen) prompt.prompt()
      return (await lines.next()).value ?? null
    })
  } finally {
    prompt.close()
    await server.stop()
  }
}

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play a bot now, on a server of its own')
    .argument('[game]', 'by default, one deal of the first game')
    .option('--bot <level>', 'the bot’s level', parseBot, 'standard')
    .option('--seed <text>', 'the same text deals the same cards')
    .addOption(gameOption())
    .addOption(gamesOption())
    .addHelpText(
      'after',
      examples('play', 'play royal-towers --bot random', 'play --option maxDeals=5 --option scoring=chips'),
    )
    .action(play)
}
