import { directoryFor } from '../../objects/directory/directories.ts'
import { codeKey } from '../../objects/player/sign-in/code-text.ts'
import type { SignIn } from '../../objects/player/sign-in/feature.ts'
import { type SignedUp, signedUpSchema } from '../../protocol/players.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import { codeSignInBodySchema, signInCodeSchema, wrongCode } from '../../protocol/sign-in.ts'
import { forgetTokens } from '../auth.ts'
import { ownPlayer } from '../call.ts'
import { playerAt } from '../player-stubs.ts'
import { type Reply, replyWith } from '../reply.ts'
import { type Route, route } from '../route.ts'

const common = { tag: 'Signing in', method: 'POST', essential: true } as const
const signingIn = { ...common, access: 'open', status: 201, answer: signedUpSchema } as const

export function replyWithSignIn(outcome: Outcome<SignIn>): Outcome<Reply<SignedUp>> {
  if (!outcome.ok) return outcome
  const { signedIn, displaced } = outcome.value
  if (displaced) forgetTokens(({ token }) => token === displaced)
  return accept({ answer: signedIn })
}

export const SIGN_IN_ROUTES: Route[] = [
  route({
    ...common,
    id: 'createSignInCode',
    path: '/v1/me/sign-in-codes',
    summary: 'Make a one-time code',
    description:
      'Signs in one other device, within 10 minutes. It dies with the token that made it, and only that token’s latest five are kept.',
    access: 'full',
    status: 201,
    answer: signInCodeSchema,
    handle: async (call) => replyWith(await ownPlayer(call).signIn().makeCode(call.identity, call.origin)),
  }),

  route({
    ...signingIn,
    id: 'signInWithCode',
    path: '/v1/sign-in/code',
    summary: 'Sign in with a code',
    description:
      'Gives a new `full` token. A player keeps 20 from sign-ins: one more displaces the one unused for longest. A wrong, used or expired code is 401.',
    body: codeSignInBodySchema,
    bodyExample: { code: '7KQ2-M9XD-4TWB', name: 'Laptop' },
    handle: async ({ env, body }) => {
      const key = codeKey(body.code)
      const player = await directoryFor(env, key).find(key)
      return player ? replyWithSignIn(await playerAt(env, player).signIn().withCode(key, body.name)) : wrongCode()
    },
  }),
]
