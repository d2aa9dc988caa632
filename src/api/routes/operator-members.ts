import { operatorObject } from '../../objects/ids.ts'
import type { PlayerObject } from '../../objects/player/player-object.ts'
import type { Member, OperatorAction, UpdateMemberBody } from '../../protocol/operator.ts'
import { memberPageSchema, memberSchema, membersQuerySchema, updateMemberBodySchema } from '../../protocol/operator.ts'
import type { Outcome } from '../../protocol/refusal.ts'
import { accept, notFound } from '../../protocol/refusal.ts'
import { signInCodeSchema } from '../../protocol/sign-in.ts'
import { createdTokenSchema, recoveryBodySchema } from '../../protocol/tokens.ts'
import { forgetTokens } from '../auth.ts'
import type { CallWithId } from '../call.ts'
import { findPlayer } from '../player-stubs.ts'
import type { Reply } from '../reply.ts'
import { replyWith } from '../reply.ts'
import type { Route } from '../route.ts'
import { route } from '../route.ts'

const common = { tag: 'Operator', access: 'operator' } as const

function actionsOf(before: Member, { suspended, trusted, name }: UpdateMemberBody): OperatorAction[] {
  const actions: OperatorAction[] = []
  if (suspended === !before.suspended) actions.push(suspended ? 'suspended' : 'unsuspended')
  if (trusted === !before.trusted) actions.push(trusted ? 'trusted' : 'untrusted')
  if (name !== undefined && name !== before.name) actions.push('renamed')
  return actions
}

/** Records what is about to be done to the player whom the path names, and then does it. */
async function actOn<Answer>(
  { env, params }: CallWithId<null>,
  actions: (before: Member) => OperatorAction[],
  act: (player: DurableObjectStub<PlayerObject>) => Promise<Outcome<Answer>>,
): Promise<Outcome<Reply<Answer>>> {
  const player = findPlayer(env, params.id)
  if (!player) return notFound('player')
  const before = await player.account().describeToOperator()
  if (!before.ok) return before
  await operatorObject(env).record(actions(before.value), params.id)
  return replyWith(await act(player))
}

export const OPERATOR_MEMBER_ROUTES: Route[] = [
  route({
    ...common,
    id: 'listMembers',
    method: 'GET',
    path: '/v1/admin/players',
    summary: 'List or search the players',
    description:
      'Newest first. For every route here the bearer is the operator’s secret; without one set, they are 404.',
    query: membersQuerySchema,
    answer: memberPageSchema,
    problems: ['not-found'],
    handle: async ({ env, query }) => accept({ answer: await operatorObject(env).listMembers(query) }),
  }),
  route({
    ...common,
    id: 'getMember',
    method: 'GET',
    path: '/v1/admin/players/{id}',
    summary: 'Get a player',
    description: 'With their own name, even while they are suspended.',
    answer: memberSchema,
    problems: ['not-found'],
    handle: async ({ env, params }) =>
      replyWith((await findPlayer(env, params.id)?.account().describeToOperator()) ?? notFound('player')),
  }),
  route({
    ...common,
    id: 'updateMember',
    method: 'PATCH',
    path: '/v1/admin/players/{id}',
    summary: 'Suspend, trust or rename a player',
    description:
      'A suspended account can only read, resign and delete itself. Its waiting matches are cancelled, its clocks run, and nobody else sees its name, titles or chat until the suspension is lifted. Its matches hear at ten a second.',
    body: updateMemberBodySchema,
    bodyExample: { suspended: true },
    answer: memberSchema,
    problems: ['not-found'],
    handle: async (call) => {
      const updated = await actOn(
        call,
        (before) => actionsOf(before, call.body),
        (player) => player.account().updateAsOperator(call.body),
      )
      forgetTokens(({ player }) => player === call.params.id)
      return updated
    },
  }),
  route({
    ...common,
    id: 'createMemberSignInCode',
    method: 'POST',
    path: '/v1/admin/players/{id}/sign-in-codes',
    summary: 'Make a sign-in code for a player',
    description: 'For a player who has lost their account. It signs in one device, within a day.',
    status: 201,
    answer: signInCodeSchema,
    problems: ['not-found'],
    handle: (call) =>
      actOn(
        call,
        () => ['sign-in-code-made'],
        (player) => player.signIn().makeCodeAsOperator(call.origin),
      ),
  }),
  route({
    ...common,
    id: 'recoverPlayer',
    // Generated clients are grouped by it.
    tag: 'Players',
    method: 'POST',
    path: '/v1/admin/players/{id}/tokens',
    summary: 'Give a player a new token',
    description:
      'For the operator, when a player has lost theirs. The bearer is the operator’s secret; without one set, this route is 404.',
    body: recoveryBodySchema,
    bodyExample: { name: 'Recovered' },
    status: 201,
    answer: createdTokenSchema,
    problems: ['not-found'],
    handle: (call) =>
      actOn(
        call,
        () => ['token-minted'],
        (player) => player.tokens().recover(call.body.name),
      ),
  }),
]
