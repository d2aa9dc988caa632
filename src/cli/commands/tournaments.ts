import { Argument, type Command, Option } from 'commander'
import { parseTournamentLink, type Tournament, type TournamentFormat } from '../../client/index.ts'
import { isoTime, SECOND } from '../../protocol/durations.ts'
import { examples, gameOption, parseCount, parseDuration } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { findPlayer } from '../find-player.ts'
import { type MatchTarget, originOf, type Remote, shortId, WHOLE_ID } from '../remote.ts'
import { pairingsText, tournamentLine, tournamentText } from '../tournament-text.ts'

interface CreateFlags {
  format: TournamentFormat
  rounds?: number
  roundTime?: number
  option?: object
  clock?: number
  bank?: number
  startsIn?: number
  rated?: boolean
  public?: boolean
  play: boolean
}

const inSeconds = (time: number | undefined): number | undefined => time && time / SECOND

/** `needs` says whether a token is needed on the tournament's server. */
async function find(remote: Remote, name: string, needs: 'player' | 'visitor'): Promise<MatchTarget> {
  const link = parseTournamentLink(name)
  if (link) return { ...link, client: remote[needs](originOf(link.url)) }
  if (!/^[\w-]+$/.test(name)) throw new CommandError(`"${name}" is neither a tournament’s link nor its id.`, EXIT.usage)
  if (name.length >= WHOLE_ID) return { id: name, client: remote[needs]() }
  const client = remote.player()
  const [found, another] = (await client.tournaments.mine().all()).filter(({ id }) => id.startsWith(name))
  if (found && !another) return { id: found.id, client }
  throw new CommandError(
    `${another ? 'More than one' : 'No'} tournament of yours has an id that starts with "${name}".`,
  )
}

function addCreate(parent: Command, remote: Remote): void {
  parent
    .command('create')
    .description('create a tournament, join it, and print the link that invites')
    .argument('<game>')
    .argument('<title>')
    .addOption(new Option('--format <format>').choices(['swiss', 'round-robin']).default('swiss'))
    .option('--rounds <count>', 'for a Swiss (default: as many as suit the players)', parseCount)
    .option('--round-time <duration>', 'how long a Swiss round is waited for (default: 14d)', parseDuration)
    .addOption(gameOption())
    .option('--clock <duration>', 'the time for a turn (default: 1d)', parseDuration)
    .option('--bank <duration>', 'each player’s reserve of time in each match', parseDuration)
    .option('--starts-in <duration>', 'have it start by itself', parseDuration)
    .option('--rated', 'its matches change the players’ ratings')
    .option('--public', 'list it for anyone to join')
    .option('--no-play', 'only organise it')
    .addHelpText(
      'after',
      examples(
        "tournament create kings-corners 'Winter cup' --starts-in 3d",
        'tournament create royal-towers Family --format round-robin',
      ),
    )
    .action(async (game: string, title: string, { format, rounds, rated, startsIn, ...flags }: CreateFlags) => {
      const { tournaments } = remote.player()
      const created = await tournaments.createAny({
        ...{ game, title, format, rounds, rated, options: flags.option },
        roundSeconds: inSeconds(flags.roundTime),
        clock: { turnSeconds: inSeconds(flags.clock), bankSeconds: inSeconds(flags.bank) },
        visibility: flags.public ? 'public' : 'private',
        startsAt: startsIn === undefined ? null : isoTime(Date.now() + startsIn),
      })
      const tournament = flags.play ? await tournaments.join(created.id) : created
      remote.print(tournament, tournamentText(tournament))
    })
}

export function addTournamentCommands(program: Command, remote: Remote): void {
  const parent = program
    .command('tournament')
    .description('create, join and follow tournaments')
    .addHelpText('after', examples("tournament create kings-corners 'Winter cup'", 'tournament list'))
  const show = (tournament: Tournament): void => remote.print(tournament, tournamentText(tournament))
  const aboutOne = (name: string, description: string, example = 't_Ab3'): Command =>
    parent
      .command(name)
      .description(description)
      .addArgument(new Argument('<tournament>', 'its link, its id, or the start of the id of one of yours'))
      .addHelpText('after', examples(`tournament ${name} ${example}`))

  addCreate(parent, remote)

  parent
    .command('list')
    .description('list the tournaments that you play or organise')
    .option('--public', 'list the public ones instead')
    .addHelpText('after', examples('tournament list', 'tournament list --public'))
    .action(async ({ public: isPublic }: { public?: boolean }) => {
      const found = await (isPublic ? remote.visitor().tournaments.lobby() : remote.player().tournaments.mine()).all()
      const lines = found.map((each) => `${isPublic ? each.id : shortId(each.id)}  ${tournamentLine(each)}`)
      remote.print(found, lines.join('\n') || 'There are none.')
    })

  aboutOne('show', 'show a tournament’s standings').action(async (name: string) => {
    const { client, id, invite } = await find(remote, name, 'visitor')
    show(await client.tournaments.get(id, { invite }))
  })

  aboutOne('pairings', 'list who plays whom, with each match’s id', 't_Ab3 --round 2')
    .option('--round <number>', 'only this round', parseCount)
    .action(async (name: string, { round }: { round?: number }) => {
      const { client, id, invite } = await find(remote, name, 'visitor')
      const pairings = await client.tournaments.pairings(id, { invite, round }).all()
      remote.print(pairings, pairingsText(await client.tournaments.get(id, { invite }), pairings))
    })

  aboutOne(
    'join',
    'join a tournament; your matches then start by themselves',
    "'https://cards.example.org/t/t_…#…'",
  ).action(async (name: string) => {
    const { client, id, invite } = await find(remote, name, 'player')
    show(await client.tournaments.join(id, { invite }))
  })

  aboutOne('leave', 'leave a tournament, and resign your running matches in it').action(async (name: string) => {
    const { client, id } = await find(remote, name, 'player')
    await client.tournaments.leave(id)
    remote.print({ id }, 'You have left the tournament.')
  })

  aboutOne('start', 'start a tournament of yours now').action(async (name: string) => {
    const { client, id } = await find(remote, name, 'player')
    show(await client.tournaments.start(id))
  })

  aboutOne('cancel', 'call off a tournament of yours before the start').action(async (name: string) => {
    const { client, id } = await find(remote, name, 'player')
    show(await client.tournaments.cancel(id))
  })

  aboutOne('withdraw', 'take a player out of a tournament of yours', 't_Ab3 Bo')
    .argument('<player>', 'their name, their id or the link to their page')
    .action(async (name: string, wanted: string) => {
      const { client, id } = await find(remote, name, 'player')
      const player = await findPlayer(client, wanted, { all: async () => (await client.tournaments.get(id)).standings })
      show(await client.tournaments.withdraw(id, player))
    })
}
