import type { Identity } from '../../objects/caller.ts'
import { rematchBodySchema } from '../../protocol/match-requests.ts'
import { accept, type Outcome, refuseField } from '../../protocol/refusal.ts'
import { askMatch, type CallWithId, callerOf, ownPlayer } from '../call.ts'
import { type Route, route } from '../route.ts'
import { ANSWERS_MATCH, FROM_A_SEAT } from './match-defaults.ts'
import { replyWithMatch } from './match-replies.ts'
import { takeSeat } from './seat-taking.ts'

/** Gives the id of the match's rematch, which is made now if there is none. */
async function rematchId(call: CallWithId<Identity>, entropy: string | undefined): Promise<Outcome<string>> {
  const existing = await askMatch(call, (match) => match.findRematch(callerOf(call)))
  if (!existing.ok) return existing
  if (existing.value !== null) return accept(existing.value)
  if (entropy) {
    return refuseField(
      '/entropy',
      'The rematch has shown no commitment yet. Offer it without entropy, then repeat the call with some.',
    )
  }
  const player = ownPlayer(call)
  const admitted = await player.admitHost(call.identity, null)
  if (!admitted.ok) return admitted
  const { match: proposed, profile } = admitted.value
  const offered = await askMatch(call, (match) => match.offerRematch(callerOf(call), profile, proposed))
  if (!offered.ok || offered.value !== proposed) await player.release(proposed)
  return offered
}

export const REMATCH_ROUTES: Route[] = [
  route({
    ...FROM_A_SEAT,
    ...ANSWERS_MATCH,
    id: 'rematch',
    path: '/v1/matches/{id}/rematch',
    summary: 'Offer or accept a rematch',
    description:
      'Gives the one new match with the same settings and seats. The first caller is its host, and may not send `entropy`; the others’ seats are reserved until they make the same call, or join. Safe to repeat.',
    body: rematchBodySchema,
    bodyExample: {},
    problems: ['not-found', 'not-seated', 'match-not-over', 'match-not-waiting', 'match-full', 'limit-reached'],
    forOneMatch: false,
    handle: async (call) => {
      const id = await rematchId(call, call.body.entropy)
      return id.ok ? replyWithMatch(await takeSeat(call, id.value, call.body)) : id
    },
  }),
]
