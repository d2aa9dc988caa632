import type { OwnTournament } from '../protocol/tournaments.ts'
import { isolate, listed, plural } from '../protocol/wording.ts'
import { clip, type Dialect } from './sentence.ts'

/** What a tournament tells a player beside their entry, for the sake of a notice. */
export interface TournamentFacts {
  players: number
  /** The names of those who came first, once it has finished. */
  winners: string[]
  /** Why the player was withdrawn, if that was not their own doing. */
  putOut: 'by-organiser' | 'absent' | null
}

/** Something that a person is told of a tournament. It is plain JSON. */
export interface TournamentNotice extends TournamentFacts {
  kind: 'started' | 'finished' | 'cancelled' | 'withdrawn'
  tournament: OwnTournament
  gameName: string
}

const LONGEST_NAMES = 130

const WHY_CANCELLED = {
  'called-off': 'Its organiser called it off.',
  expired: 'It had not started after 30 days.',
  'too-few-players': 'Fewer than two players had joined.',
  'organiser-gone': 'It no longer has an organiser.',
}

function kindOf(
  before: OwnTournament | null,
  now: OwnTournament,
  { putOut }: TournamentFacts,
): TournamentNotice['kind'] | null {
  if (now.withdrawn && !before?.withdrawn && putOut) return 'withdrawn'
  if (now.status === 'waiting' || now.status === before?.status) return null
  return now.status === 'active' ? 'started' : now.status
}

/** What a player is told when their entry goes from `before` to `now`. */
export function tournamentNoticeOf(
  before: OwnTournament | null,
  now: OwnTournament,
  { players, winners, putOut }: TournamentFacts,
  gameName: string,
): TournamentNotice | null {
  const facts = { players, winners, putOut }
  const kind = kindOf(before, now, facts)
  return kind && { kind, tournament: now, gameName, ...facts }
}

export function tournamentName({ tournament, gameName }: TournamentNotice, { quote }: Pick<Dialect, 'quote'>): string {
  return `${quote(isolate(tournament.title))} (${gameName})`
}

function roundsOf({ format, rounds, roundsCutFrom }: OwnTournament): string {
  if (format === 'round-robin') return 'Each plays every other.'
  const cut = roundsCutFrom === null ? '' : `, since there are too few players for ${roundsCutFrom}`
  return `It has ${plural(rounds ?? 0, 'round')}${cut}.`
}

/** The news in a few sentences, which do not name the tournament. */
export function tournamentSentence(notice: TournamentNotice, { quote }: Pick<Dialect, 'quote'>): string {
  const { kind, tournament, players, winners, putOut } = notice
  switch (kind) {
    case 'started':
      return `The tournament has started, with ${players} players. ${roundsOf(tournament)}`
    case 'finished': {
      const who = quote(clip(listed(winners.map(isolate)), LONGEST_NAMES))
      const cut =
        tournament.roundsCutFrom === null ? '' : ` after ${tournament.rounds} of ${tournament.roundsCutFrom} rounds`
      const own = tournament.rank === null ? '' : ` Your rank is ${tournament.rank} of ${players}.`
      return `The tournament is over${cut}. ${who} ${winners.length === 1 ? 'won' : 'shared the win'}.${own}`
    }
    case 'cancelled':
      return `The tournament was cancelled. ${WHY_CANCELLED[tournament.cancelReason ?? 'called-off']}`
    case 'withdrawn':
      return putOut === 'absent'
        ? 'You were withdrawn from the tournament, since you lost a match on time without making a move.'
        : 'The organiser has withdrawn you from the tournament.'
  }
}
