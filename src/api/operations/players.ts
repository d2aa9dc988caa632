import { inboxPageSchema, inboxQuerySchema } from '../../protocol/lists.ts'
import { playerSchema, signedUpSchema, signUpBodySchema, updateMeBodySchema } from '../../protocol/players.ts'
import { noAnswerSchema, operation, PLAIN } from './operation.ts'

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
  forOneMatch: true,
  answer: playerSchema,
  problems: [],
})

export const updateMe = operation({
  ...common,
  id: 'updateMe',
  method: 'PATCH',
  path: '/v1/me',
  summary: 'Change your name, or go on vacation',
  description: 'While you are away, your clock stands in every match, until that match’s allowance is used up.',
  access: 'play',
  body: updateMeBodySchema,
  bodyExample: { awayUntil: '2027-01-31T18:00:00Z' },
  answer: playerSchema,
  problems: [],
})

export const deleteMe = operation({
  ...common,
  id: 'deleteMe',
  method: 'DELETE',
  path: '/v1/me',
  summary: 'Delete your account',
  description:
    'Leaves or resigns every match. Your tokens, webhooks and inbox go, and your past seats read "Former player".',
  access: 'full',
  status: 204,
  answer: noAnswerSchema,
  problems: [],
})

export const listInbox = operation({
  ...common,
  id: 'listInbox',
  method: 'GET',
  path: '/v1/me/matches',
  summary: 'List your matches',
  description:
    'Your turns come first, nearest deadline first. With `since` and `wait`, one request follows all your matches.',
  access: 'read',
  query: inboxQuerySchema,
  answer: inboxPageSchema,
  problems: ['limit-reached'],
})
