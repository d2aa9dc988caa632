import { newPlayerId } from '../../objects/ids.ts'
import { playerSchema, signedUpSchema, signUpBodySchema, updateMeBodySchema } from '../../protocol/players.ts'
import { type Refusal, refuse } from '../../protocol/refusal.ts'
import { sameSecret } from '../../protocol/secrets.ts'
import { settingsOf } from '../../runtime/settings.ts'
import { checkScope } from '../access.ts'
import { forgetTokens } from '../auth.ts'
import { ownPlayer } from '../call.ts'
import { takeSignUp } from '../door.ts'
import { playerAt } from '../player-stubs.ts'
import { replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

function checkSignupCode(given: string | undefined, required: string | undefined): Refusal | null {
  if (!required || (given !== undefined && sameSecret(given.trim(), required))) return null
  return refuse(
    'signup-closed',
    given === undefined ? 'This server needs a signupCode. Ask whoever runs it.' : 'The signupCode is wrong.',
  )
}

const common = { tag: 'Players' } as const

export const PLAYER_ROUTES: Route[] = [
  route({
    ...common,
    id: 'signUp',
    price: 'seat',
    method: 'POST',
    path: '/v1/players',
    summary: 'Sign up',
    description:
      'Makes a player and their first token. There is no password: keep the token, which is shown only once.',
    access: 'open',
    body: signUpBodySchema,
    bodyExample: { name: 'Ada' },
    status: 201,
    answer: signedUpSchema,
    problems: ['signup-closed'],
    handle: async (call) => {
      const { env, body } = call
      const refusal = checkSignupCode(body.signupCode, settingsOf(env).SIGNUP_CODE) ?? (await takeSignUp(call))
      if (refusal) return refusal
      const id = newPlayerId(env)
      return replyWith(await playerAt(env, id).account().signUp(id, body.name))
    },
  }),

  route({
    ...common,
    id: 'getMe',
    method: 'GET',
    path: '/v1/me',
    summary: 'See who you are',
    description: 'The player to whom the token belongs.',
    access: 'read',
    forOneMatch: true,
    answer: playerSchema,
    handle: async (call) => replyWith(await ownPlayer(call).account().get(call.identity)),
  }),

  route({
    ...common,
    id: 'updateMe',
    essential: true,
    method: 'PATCH',
    path: '/v1/me',
    summary: 'Change your name or who may invite you, or go on vacation',
    description: 'While you are away, your clock stands in every match, until that match’s allowance is used up.',
    access: 'play',
    body: updateMeBodySchema,
    bodyExample: { awayUntil: '2027-01-31T18:00:00Z' },
    answer: playerSchema,
    handle: async (call) => {
      const { name, bot, awayUntil } = call.body
      const isAboutIdentity = name !== undefined || bot !== undefined
      // Each of those is told to every match.
      const tooMuch = isAboutIdentity || awayUntil !== undefined ? call.overShare : null
      const refusal = (isAboutIdentity ? checkScope(call.identity, 'full') : null) ?? tooMuch
      return refusal ?? replyWith(await ownPlayer(call).account().update(call.identity, call.body))
    },
  }),

  route({
    ...common,
    id: 'deleteMe',
    whileSuspended: true,
    essential: true,
    method: 'DELETE',
    path: '/v1/me',
    summary: 'Delete your account',
    description:
      'Leaves or resigns every match. Your tokens, webhooks and inbox go, and your past seats read "Former player".',
    access: 'full',
    status: 204,
    handle: async (call) => {
      const deleted = await ownPlayer(call).account().delete(call.identity)
      forgetTokens(({ player }) => player === call.identity.player)
      return replyWith(deleted)
    },
  }),
]
