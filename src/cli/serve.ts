import { Command, InvalidArgumentError, Option } from 'commander'
import { examples } from './arguments.ts'
import { CommandError, EXIT } from './command-error.ts'
import { buildGames } from './games/builder.ts'
import { gamesOption } from './games/load.ts'
import { serveReloading } from './games/reloading.ts'
import { DEFAULTS, type Server, type ServerOptions, startServer } from './server/start-server.ts'
import type { Files } from './write-files.ts'

const VAR_PREFIX = 'POSTCARD_'

interface ServeFlags extends ServerOptions {
  games?: string
  watch?: boolean
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('run a Postcard server on this machine, with its data on disk')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', parsePort, DEFAULTS.port)
    .option('--host <address>', 'the address to listen on', DEFAULTS.host)
    .option('--data <folder>', 'where players and matches are kept', DEFAULTS.data)
    .addOption(gamesOption())
    .option('--watch', 'start again whenever the games change')
    .option('--no-rate-limits', 'turn the rate limits off')
    .addOption(
      new Option(
        '--private-webhooks <policy>',
        'whether webhooks and push may go to private addresses, such as this machine (default: deny)',
      ).choices(['allow', 'deny']),
    )
    .addHelpText('after', `\nAn environment variable ${VAR_PREFIX}X sets the Worker's variable X.`)
    .addHelpText(
      'after',
      examples('serve', 'serve --port 8080 --data /var/lib/postcard', 'serve --games games.ts --watch'),
    )
    .action(serve)
}

async function start({ games, watch, ...flags }: ServeFlags): Promise<Server> {
  const startWith = (replaced?: Files, port = flags.port): Promise<Server> =>
    startServer({ ...flags, port, replaced, vars: varsFrom(process.env) })
  if (games !== undefined)
    return watch ? serveReloading(games, startWith) : startWith(await buildGames(games, 'machine'))
  if (watch) throw new CommandError('--watch needs --games, the file to watch.', EXIT.usage)
  return startWith()
}

async function serve(flags: ServeFlags): Promise<void> {
  const server = await start(flags)
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, server.stop)
  console.log(greeting(server))
  await server.stopped
  console.log('Postcard has stopped.')
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is from 0 to 65535.')
  return Number(text)
}

function varsFrom(environment: NodeJS.ProcessEnv): Record<string, string> {
  const vars: Record<string, string> = {}
  for (const [name, value] of Object.entries(environment)) {
    if (name.startsWith(VAR_PREFIX) && value !== undefined) vars[name.slice(VAR_PREFIX.length)] = value
  }
  return vars
}

function greeting({ url, data, isDataNew }: Server): string {
  const news =
    '\nThat folder is new, with no players or matches. If you expected some, stop, and name their folder with --data.'
  return `Postcard is listening on ${url}
Its data is in ${data}${isDataNew ? news : ''}

Sign up, from another terminal:

  curl ${url}/v1/players -d '{"name":"Ada"}'

To see its members and counts, run: postcard admin --help
Press Ctrl-C to stop.`
}
