import { playerSchema, signedUpSchema, signUpBodySchema } from '../../protocol/players.ts'
import { operation, PLAIN } from './operation.ts'

const common = { ...PLAIN, tag: 'Players' } as const

export const signUp = operation({
  ...common,
  id: 'signUp',
  method: 'POST',
  path: '/v1/players',
  summary: 'Sign up',
  description: 'Makes a player and their first token. There is no password: keep the token, which is shown only once.',
  access: 'open',
  body: signUpBodySchema,
  bodyExample: { name: 'Ada' },
  status: 201,
  answer: signedUpSchema,
  problems: ['signup-closed'],
})

export const getMe = operation({
  ...common,
  id: 'getMe',
  method: 'GET',
  path: '/v1/me',
  summary: 'See who you are',
  description: 'The player to whom the token belongs.',
  access: 'read',
  answer: playerSchema,
  problems: [],
})
