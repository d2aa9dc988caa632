import { createTournamentBodySchema } from '../../src/protocol/tournaments.ts'
import { checkPlan, createTournament } from '../../src/tournaments/create.ts'
import { noteReport } from '../../src/tournaments/matches.ts'
import { advance } from '../../src/tournaments/rounds.ts'
import { pairSwiss } from '../../src/tournaments/swiss.ts'
import { newsFor, pairingsOf, publicEntry, viewTournament } from '../../src/tournaments/view.ts'
import { ADA, CREATED_AT, EXAMPLE_GAME } from './example-match.ts'

const body = { game: EXAMPLE_GAME.id, title: 'Winter cup', format: 'swiss', visibility: 'public' }
const plan = checkPlan(EXAMPLE_GAME, createTournamentBodySchema.parse(body))
if (!plan.ok) throw new Error(plan.detail)

const secrets = { inviteCode: 'an-example-code', seed: 'example' }
const others = ['Bo', 'Cy'].map((name) => ({ ...ADA, id: `p_example-${name.toLowerCase()}`, name }))
const full = {
  ...createTournament('t_example', { ...plan.value, startsAt: CREATED_AT }, ADA, secrets, CREATED_AT),
  members: [ADA, ...others].map((profile) => ({ profile, withdrawn: null })),
}
const begun = advance(full, { pairSwiss, blockedBy: () => [], newMatchId: () => 'm_example' }, CREATED_AT)
const tournament = noteReport(begun, 'm_example', { status: 'active', winner: null, absent: null })

export const TOURNAMENT_EXAMPLES = {
  Tournament: viewTournament(tournament, { player: ADA.id, inviteOrigin: 'http://127.0.0.1:8787' }),
  ListedTournament: publicEntry(tournament),
  OwnTournament: newsFor(tournament, ADA.id).entry,
  Pairing: pairingsOf(tournament)[0],
}
