import type { Command } from 'commander'
import type { LeaderboardEntry, RatedPlayer, Rating, RatingPoint } from '../../client/index.ts'
import { LIMITS } from '../../protocol/limits.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { examples, parseCount } from '../arguments.ts'
import { findPlayer, PLAYER_HELP } from '../find-player.ts'
import type { Remote } from '../remote.ts'

const strength = ({ rating, deviation }: Pick<Rating, 'rating' | 'deviation'>): string => `${rating} ± ${deviation}`

function playerLines({ name, bot, ratings, reliability: { turns, onTime } }: RatedPlayer): string {
  const games = Object.entries(ratings).map(
    ([game, rating]) =>
      `${game}  ${strength(rating)}, ${rating.played} played${rating.provisional ? ', provisional' : ''}`,
  )
  return [
    bot ? `${name} (a bot account)` : name,
    ...(games.length > 0 ? games : ['No rated match yet.']),
    ...(turns > 0 ? [`Turns on time: ${onTime} of the last ${turns}`] : []),
  ].join('\n')
}

function pointLine(point: RatingPoint): string {
  return `${utcMinute(point.at)}  ${strength(point)}`
}

function entryLine(entry: LeaderboardEntry): string {
  return `${String(entry.rank).padStart(3)}  ${strength(entry).padEnd(10)}  ${entry.player}  ${entry.name}`
}

export function addRatingCommands(program: Command, remote: Remote): void {
  program
    .command('find')
    .description('play a rated match against whoever is looking too, or wait a week for someone')
    .argument('<game>')
    .addHelpText('after', examples('find royal-towers'))
    .action(async (game: string) => {
      const client = remote.player()
      const match = await client.matches.find(game)
      await remote.show({ client, id: match.id }, match)
    })

  program
    .command('rating')
    .description('show a player’s ratings and reliability: by default, your own')
    .argument('[player]', PLAYER_HELP)
    .option('--history <game>', 'list the rating after each match of this game instead, newest first')
    .addHelpText('after', examples('rating', 'rating Bo', 'rating --history royal-towers'))
    .action(async (name: string | undefined, { history }: { history?: string }) => {
      const client = remote.player()
      const id = name === undefined ? (await client.me()).id : await findPlayer(client, name)
      if (history === undefined) {
        const player = await client.people.get(id)
        return remote.print(player, playerLines(player))
      }
      const points = await client.ratings.history(id, history).all()
      remote.print(points, points.map(pointLine).join('\n') || 'No rated match of that game yet.')
    })

  program
    .command('leaderboard')
    .description('list a game’s highest-rated players')
    .argument('<game>')
    .option('--bots', 'list bot accounts, in place of people')
    .option('--top <count>', `how many, up to ${LIMITS.pageItems}`, parseCount, 20)
    .addHelpText('after', examples('leaderboard royal-towers', 'leaderboard kings-corners --bots --top 5'))
    .action(async (game: string, { bots, top }: { bots?: boolean; top: number }) => {
      const board = remote.player().ratings.leaderboard(game, bots ? { bots: 'only' } : {})
      const { items } = await board.page({ limit: top })
      remote.print(
        items,
        items.map(entryLine).join('\n') || 'Nobody is listed yet. It takes ten or more rated matches.',
      )
    })
}
