import type { Identity } from '../../objects/caller.ts'
import { matchAt } from '../../objects/ids.ts'
import type { RematchFacts } from '../../objects/match/rematcher.ts'
import { type RematchBody, rematchBodySchema } from '../../protocol/match-requests.ts'
import type { Match } from '../../protocol/matches.ts'
import { accept, type Outcome, refuse, refuseField } from '../../protocol/refusal.ts'
import type { Call } from '../call.ts'
import { askMatch, type CallWithId, callerOf, ownPlayer } from '../call.ts'
import { payForMatch } from '../door.ts'
import { type Route, route } from '../route.ts'
import { askInvitees, withdrawInvitations } from './inviting.ts'
import { ANSWERS_MATCH, FROM_A_SEAT } from './match-defaults.ts'
import { replyWithMatch } from './match-replies.ts'
import { takeSeat } from './seat-taking.ts'

/** Gives the id of the new offer, or of another's that came first. */
async function offer(call: CallWithId<Identity>, facts: RematchFacts): Promise<Outcome<string>> {
  const { others, rematch: replaces, visibility } = facts
  const player = ownPlayer(call)
  const admitted = await player
    .admissions()
    .admitHost(call.identity, null, visibility === 'public' && others.length > 0)
  if (!admitted.ok) return admitted
  const { match: proposed, profile } = admitted.value
  const invited = await askInvitees(call, profile, others, proposed)
  const offered = invited.ok
    ? await askMatch(call, (match) => match.offerRematch(callerOf(call), profile, { proposed, replaces }))
    : invited
  if (offered.ok && offered.value === proposed) await payForMatch(call, others.length, facts, others.length + 1)
  else await Promise.all([player.admissions().abandon(proposed), withdrawInvitations(call, others, proposed)])
  return offered
}

/** Whether a rematch will never be played: it is cancelled, or has been deleted since. */
async function isCalledOff({ env }: Call, id: string): Promise<boolean> {
  return ((await matchAt(env, id).status()) ?? 'cancelled') === 'cancelled'
}

async function acceptOffer(call: CallWithId<Identity>, id: string, entropy?: string): Promise<Outcome<Match>> {
  const taken = await takeSeat(call, id, { entropy })
  if (taken.ok || (taken.code !== 'not-found' && taken.code !== 'match-not-waiting')) return taken
  return (await isCalledOff(call, id))
    ? refuse('match-not-waiting', 'The rematch was cancelled. Send { "again": true } to offer another.')
    : refuse('not-invitable', 'The rematch no longer has a seat for you.')
}

/** The rematch, unless it is cancelled or has no seat for the caller. */
async function standingOffer(call: CallWithId<Identity>, id: string): Promise<Match | null> {
  const seen = await matchAt(call.env, id).view(callerOf(call))
  const match = seen.ok ? seen.value.answer : null
  return match?.you && match.status !== 'cancelled' ? match : null
}

async function answerOffer(call: CallWithId<Identity>, id: string, body: RematchBody): Promise<Outcome<Match>> {
  const standing = body.accept === false ? await standingOffer(call, id) : null
  const isAnothers = standing?.you && standing.seats[standing.you.seat]?.kind === 'reserved'
  return isAnothers ? accept(standing) : acceptOffer(call, id, body.entropy)
}

async function rematch(call: CallWithId<Identity>, body: RematchBody): Promise<Outcome<Match>> {
  const found = await askMatch(call, (match) => match.findRematch(callerOf(call)))
  if (!found.ok) return found
  const { rematch: existing } = found.value
  if (existing !== null && (!body.again || (await standingOffer(call, existing))))
    return answerOffer(call, existing, body)
  if (body.entropy) {
    return refuseField(
      '/entropy',
      'The rematch has shown no commitment yet. Offer it without entropy, then repeat the call with some.',
    )
  }
  const offered = await offer(call, found.value)
  return offered.ok ? answerOffer(call, offered.value, body) : offered
}

export const REMATCH_ROUTES: Route[] = [
  route({
    ...FROM_A_SEAT,
    ...ANSWERS_MATCH,
    id: 'rematch',
    price: 'seat',
    path: '/v1/matches/{id}/rematch',
    summary: 'Offer or accept a rematch',
    description:
      'Gives the one new match with the same settings and seats. The first caller is its host, and may not send `entropy`; the others’ seats are reserved until they make the same call, or join. Once it is cancelled, or has no seat for you, `again` makes a new offer. Safe to repeat.',
    body: rematchBodySchema,
    bodyExample: {},
    problems: [
      'not-found',
      'not-seated',
      'not-invitable',
      'match-not-over',
      'match-not-waiting',
      'match-full',
      'limit-reached',
    ],
    forOneMatch: false,
    handle: async (call) => replyWithMatch(await rematch(call, call.body)),
  }),
]
