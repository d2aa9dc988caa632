import { type TournamentNotice, tournamentName, tournamentSentence } from '../notifications/tournament-notices.ts'
import { button, paragraph } from './blocks.ts'
import type { Content } from './layout.ts'

const HEADINGS: Record<TournamentNotice['kind'], string> = {
  started: 'The tournament has started',
  finished: 'The tournament is over',
  cancelled: 'The tournament was cancelled',
  withdrawn: 'You were withdrawn',
}

// A block escapes its own text.
const PLAIN = { quote: (text: string) => text }

export function tournamentMail(notice: TournamentNotice, origin: string): Content {
  const [heading, name] = [HEADINGS[notice.kind], tournamentName(notice, PLAIN)]
  return {
    subject: `${heading}: ${name}`,
    heading,
    blocks: [
      paragraph(`${name}: ${tournamentSentence(notice, PLAIN)}`),
      button('Open the tournament', `${origin}/t/${notice.tournament.id}`),
    ],
  }
}
