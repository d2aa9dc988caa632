import type { ListedTournament, OwnTournament, Pairing, Tournament } from '../client/index.ts'
import { isolate, plural, utcMinute } from '../protocol/wording.ts'

type Summary = ListedTournament | OwnTournament

function stageOf({ status, format, round, rounds, startsAt }: Summary): string {
  if (status === 'waiting') return startsAt ? `starts ${utcMinute(startsAt)}` : 'waits for its organiser to start it'
  if (status !== 'active') return status
  return format === 'swiss' ? `round ${round} of ${rounds}` : 'being played'
}

export function tournamentLine(tournament: Summary): string {
  const { title, game, format, rated } = tournament
  const players = 'players' in tournament ? `, ${plural(tournament.players, 'player')}` : ''
  return `${isolate(title)} (${game}, ${rated ? 'rated ' : ''}${format}${players}): ${stageOf(tournament)}`
}

function standingLines({ standings, round }: Tournament): string[] {
  if (round === 0) return standings.map(({ name }) => `  ${name}`)
  const columns = (...cells: (string | number)[]): string => cells.map((cell) => `${cell}  `.padStart(10)).join('')
  return [
    `${columns('Rank', 'Points', 'Tiebreak', 'Played')}Player`,
    ...standings.map(
      ({ rank, points, tiebreak, played, name, withdrawn }) =>
        `${columns(rank, points, tiebreak, played)}${isolate(name)}${withdrawn ? ' (withdrawn)' : ''}`,
    ),
  ]
}

export function tournamentText(tournament: Tournament): string {
  const { id, organiser, status, rounds, roundsCutFrom, roundEndsAt, invite } = tournament
  return [
    tournamentLine(tournament),
    `${id}, organised by ${organiser.name}`,
    ...(roundsCutFrom ? [`It has ${rounds} of the ${roundsCutFrom} rounds planned, for want of players.`] : []),
    ...(roundEndsAt ? [`The next round is paired by ${utcMinute(roundEndsAt)}.`] : []),
    ...(invite ? [`${status === 'waiting' ? 'Invite' : 'Show it'} with ${invite.url}`] : []),
    '',
    ...standingLines(tournament),
  ].join('\n')
}

export function pairingsText({ standings }: Tournament, pairings: Pairing[]): string {
  const names = new Map(standings.map(({ player, name }) => [player, isolate(name)]))
  const lines = pairings.map(({ round, players, match, winner, status }) => {
    const who = players.map((player) => names.get(player)).join(' v ')
    if (match === null) return `Round ${round}  ${who} has a bye`
    const result = winner === null ? 'drawn' : `${names.get(winner)} won`
    const stage = { waiting: 'about to start', active: 'being played', finished: result, cancelled: 'no result' }
    return `Round ${round}  ${who}: ${stage[status]}  ${match}`
  })
  return lines.join('\n') || 'There are no such pairings yet.'
}
