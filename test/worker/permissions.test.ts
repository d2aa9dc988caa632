import { expect, test } from 'vitest'
import { ROUTES } from '../../src/api/routes/all.ts'
import { codeOf, ok, request, signUp } from './support/api.ts'
import { confirmed, MAIL_BODIES, unsubscribeCode, useMail } from './support/mail.ts'
import { create, FIXED_DEAL, seated, WINNING_TURN } from './support/matches.ts'
import { stopTheClock } from './support/objects.ts'
import { newPhone, subscribed } from './support/push.ts'
import { newReceiver } from './support/receiver.ts'
import { newPasskey, SIGN_IN_BODIES } from './support/sign-in.ts'
import { CUP, tournamentOf } from './support/tournaments.ts'

stopTheClock()
useMail()

// The match is private. `invite` is a stranger who has its code, and `guest` sits in seat 1. The rest are tokens of
// the host, whose turn it is: `this` and `other` are play tokens for this match and for another.
const TABLE = `
route                                stage    nobody  stranger invite  guest   read    play    full    this    other
GET /v1/health                       active   yes     yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/server                       active   yes     yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/games                        active   yes     yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/games/{game}                 active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/players                     active   yes     yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/me                           active   token   yes      yes     yes     yes     yes     yes     yes     yes
PATCH /v1/me                         active   token   yes      yes     yes     scope   yes     yes     scope   scope
DELETE /v1/me                        active   token   yes      yes     yes     scope   scope   yes     scope   scope
POST /v1/me/tokens                   active   token   yes      yes     yes     scope   scope   yes     scope   scope
GET /v1/me/tokens                    active   token   yes      yes     yes     scope   scope   yes     scope   scope
DELETE /v1/me/tokens/{id}            active   token   hidden   hidden  hidden  scope   scope   yes     scope   scope
GET /v1/me/matches                   active   token   yes      yes     yes     yes     yes     yes     scope   scope
GET /v1/me/organised                 active   token   yes      yes     yes     yes     yes     yes     scope   scope
GET /v1/me/opponents                 active   token   yes      yes     yes     yes     yes     yes     scope   scope
GET /v1/me/blocks                    active   token   yes      yes     yes     yes     yes     yes     scope   scope
PUT /v1/me/blocks/{player}           active   token   yes      yes     yes     scope   yes     yes     scope   scope
DELETE /v1/me/blocks/{player}        active   token   yes      yes     yes     scope   yes     yes     scope   scope
GET /v1/players/{id}                 active   token   yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/players/{id}/ratings/{game}  active   token   yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/games/{game}/leaderboard     active   token   yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/matches/find                active   token   yes      yes     yes     scope   yes     yes     scope   scope
GET /v1/me/socket                    active   token   yes      yes     yes     yes     yes     yes     scope   scope
GET /v1/me/notifications             active   token   yes      yes     yes     scope   scope   yes     scope   scope
PATCH /v1/me/notifications           active   token   yes      yes     yes     scope   scope   yes     scope   scope
DELETE /v1/me/tokens/current         active   token   last     last    last    yes     yes     last    yes     yes
POST /v1/me/sign-in-codes            active   token   yes      yes     yes     scope   scope   yes     scope   scope
POST /v1/sign-in/code                active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/me/push-subscriptions       active   token   yes      yes     yes     scope   yes     yes     yes     yes
GET /v1/me/push-subscriptions        active   token   yes      yes     yes     scope   yes     yes     scope   scope
DELETE /v1/me/push-subscriptions/{id} active  token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
POST /v1/me/push-subscriptions/{id}/test active token hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
POST /v1/me/passkeys/options         active   token   yes      yes     yes     scope   scope   yes     scope   scope
POST /v1/me/passkeys                 active   token   token    token   token   scope   scope   yes     scope   scope
GET /v1/me/passkeys                  active   token   yes      yes     yes     scope   scope   yes     scope   scope
DELETE /v1/me/passkeys/{id}          active   token   hidden   hidden  hidden  scope   scope   yes     scope   scope
POST /v1/sign-in/passkey/options     active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/sign-in/passkey             active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/consents/preview            active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/device-consents/preview     active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/device-consents/deny        active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/me/device-consents          active   token   yes      yes     yes     scope   scope   yes     scope   scope
POST /v1/me/consents                 active   token   yes      yes     yes     scope   scope   yes     scope   scope
PUT /v1/me/email                     active   token   yes      yes     yes     scope   scope   yes     scope   scope
GET /v1/me/email                     mailed   token   hidden   hidden  hidden  scope   scope   yes     scope   scope
DELETE /v1/me/email                  active   token   yes      yes     yes     scope   scope   yes     scope   scope
POST /v1/me/email/test               mailed   token   hidden   hidden  hidden  scope   scope   yes     scope   scope
POST /v1/email/preview               active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/email/confirm               active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/email/unsubscribe           mailed   yes     yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/email/unsubscribe            mailed   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/sign-in/email               active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/mail/inbound                active   token   token    token   token   token   token   token   token   token
POST /v1/admin/players/{id}/tokens   active   token   token    token   token   token   token   token   token   token
GET /v1/admin/players                active   token   token    token   token   token   token   token   token   token
GET /v1/admin/players/{id}           active   token   token    token   token   token   token   token   token   token
PATCH /v1/admin/players/{id}         active   token   token    token   token   token   token   token   token   token
POST /v1/admin/players/{id}/sign-in-codes active   token   token    token   token   token   token   token   token   token
GET /v1/admin/reports                active   token   token    token   token   token   token   token   token   token
PATCH /v1/admin/reports/{id}         active   token   token    token   token   token   token   token   token   token
PUT /v1/admin/pause                  active   token   token    token   token   token   token   token   token   token
DELETE /v1/admin/pause               active   token   token    token   token   token   token   token   token   token
GET /v1/admin/stats                  active   token   token    token   token   token   token   token   token   token
GET /v1/admin/log                    active   token   token    token   token   token   token   token   token   token
POST /v1/reports                     active   token   yes      yes     yes     scope   yes     yes     scope   scope
GET /v1/bots                         active   token   yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/matches                      active   yes     yes      yes     yes     yes     yes     yes     yes     yes
POST /v1/matches                     active   token   yes      yes     yes     scope   yes     yes     scope   scope
GET /v1/matches/{id}                 active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/events          active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/positions       active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/layout          active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/picture.svg     active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/picture.png     active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/advice          active   token   hidden   hidden  closed  closed  closed  closed  closed  scope
GET /v1/matches/{id}/socket          active   hidden  hidden   yes     yes     yes     yes     yes     yes     scope
GET /v1/matches/{id}/record          over     hidden  hidden   yes     yes     yes     yes     yes     yes     scope
POST /v1/matches/{id}/join           waiting  token   hidden   yes     yes     scope   yes     yes     yes     scope
POST /v1/matches/{id}/start          waiting  token   hidden   hidden  host    scope   yes     yes     yes     scope
POST /v1/matches/{id}/cancel         waiting  token   hidden   hidden  host    scope   yes     yes     yes     scope
DELETE /v1/matches/{id}/seats/{seat} waiting  token   hidden   hidden  host    scope   yes     yes     yes     scope
POST /v1/matches/{id}/leave          waiting  token   hidden   hidden  yes     scope   yes     yes     yes     scope
POST /v1/matches/{id}/moves          active   token   hidden   hidden  turn    scope   yes     yes     yes     scope
POST /v1/matches/{id}/preview        active   token   hidden   hidden  turn    yes     yes     yes     yes     scope
POST /v1/matches/{id}/resign         active   token   hidden   hidden  yes     scope   yes     yes     yes     scope
POST /v1/matches/{id}/extend         active   token   hidden   hidden  yes     scope   own     own     own     scope
PATCH /v1/matches/{id}/seat          active   token   hidden   hidden  yes     scope   yes     yes     yes     scope
POST /v1/matches/{id}/messages       active   token   hidden   hidden  yes     scope   yes     yes     yes     scope
POST /v1/matches/{id}/rematch        over     token   hidden   hidden  yes     scope   yes     yes     scope   scope
POST /v1/tournaments                 active   token   yes      yes     yes     scope   yes     yes     scope   scope
GET /v1/tournaments                  active   yes     yes      yes     yes     yes     yes     yes     yes     yes
GET /v1/me/tournaments               active   token   yes      yes     yes     yes     yes     yes     scope   scope
GET /v1/tournaments/{id}             cup      hidden  hidden   yes     yes     yes     yes     yes     scope   scope
GET /v1/tournaments/{id}/pairings    cup      hidden  hidden   yes     yes     yes     yes     yes     scope   scope
POST /v1/tournaments/{id}/join       cup      token   hidden   yes     yes     scope   yes     yes     scope   scope
POST /v1/tournaments/{id}/leave      cup      token   hidden   hidden  yes     scope   yes     yes     scope   scope
POST /v1/tournaments/{id}/start      cup      token   hidden   hidden  host    scope   yes     yes     scope   scope
POST /v1/tournaments/{id}/cancel     cup      token   hidden   hidden  host    scope   yes     yes     scope   scope
DELETE /v1/tournaments/{id}/players/{player} cup token hidden  hidden  host    scope   yes     yes     scope   scope
POST /v1/webhooks                    active   token   hidden   hidden  yes     scope   yes     yes     yes     scope
GET /v1/webhooks                     active   token   yes      yes     yes     scope   yes     yes     yes     yes
GET /v1/webhooks/{id}                active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
PATCH /v1/webhooks/{id}              active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
POST /v1/webhooks/{id}/test          active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
POST /v1/webhooks/{id}/rotate        active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
GET /v1/webhooks/{id}/deliveries     active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
POST /v1/webhooks/{id}/deliveries/{delivery}/retry active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
DELETE /v1/webhooks/{id}             active   token   hidden   hidden  hidden  scope   hidden  yes     hidden  hidden
`
const WORDS = {
  unauthenticated: 'token',
  'insufficient-scope': 'scope',
  'not-found': 'hidden',
  'advice-closed': 'closed',
  'not-host': 'host',
  'cannot-extend': 'own',
  'last-token': 'last',
  'not-your-turn': 'turn',
}
const [[, , ...CALLERS], ...ROWS] = TABLE.trim()
  .split('\n')
  .map((line) => line.split(/(?<!^[A-Z]+) +/))

const BODIES = {
  ...SIGN_IN_BODIES,
  ...MAIL_BODIES,
  'POST /v1/players': () => ({ name: 'Di' }),
  'PATCH /v1/me': () => ({ awayUntil: null }),
  'POST /v1/me/tokens': () => ({ name: 'App', scope: 'read' }),
  'POST /v1/admin/players/{id}/tokens': () => ({ name: 'Recovered' }),
  'POST /v1/me/push-subscriptions': () => newPhone().subscription,
  'POST /v1/reports': async () => ({ player: (await signUp('Di')).id, reason: 'Rude' }),
  'POST /v1/matches': () => FIXED_DEAL,
  'POST /v1/tournaments': () => CUP,
  'POST /v1/tournaments/{id}/join': ({ invite }) => ({ invite }),
  'POST /v1/matches/find': () => ({ game: 'kings-corners' }),
  'POST /v1/matches/{id}/extend': () => ({ seconds: 60 }),
  'POST /v1/matches/{id}/join': ({ invite }) => ({ invite }),
  'POST /v1/matches/{id}/start': () => ({ fillWith: 'random' }),
  'POST /v1/matches/{id}/moves': () => 'end',
  'POST /v1/matches/{id}/preview': () => 'end',
  'PATCH /v1/matches/{id}/seat': () => ({ autoForced: true }),
  'POST /v1/matches/{id}/messages': () => ({ text: 'Hello' }),
  'POST /v1/webhooks': ({ id }) => ({ url: newReceiver().url, match: id }),
}

const newToken = (player, scope, match) => ok(player.post('/v1/me/tokens', { name: 'App', scope, match }))

async function setUp(stage) {
  if (stage === 'cup') {
    const table = await seated()
    const { id, invite } = await tournamentOf(table.players)
    return { ...table, invite, subject: { id, player: table.bo.id } }
  }
  if (stage !== 'waiting') {
    const table = await seated()
    if (stage === 'over') await ok(table.ada.post(`${table.path}/moves`, WINNING_TURN))
    if (stage === 'mailed') table.code = await unsubscribeCode(table.ada, await confirmed(table.ada, { mail: 'off' }))
    return table
  }
  const [ada, bo] = [await signUp('Ada'), await signUp('Bo')]
  const table = await create(ada, { game: 'kings-corners', seats: 3, autoStart: false })
  await ok(bo.post(`${table.path}/join`, { invite: table.invite }))
  return { ...table, ada, bo }
}

const TOKEN_HOLDERS = {
  nobody: () => ({}),
  stranger: () => signUp('Cy'),
  invite: () => signUp('Cy'),
  guest: ({ bo }) => bo,
  read: ({ ada }) => newToken(ada, 'read'),
  play: ({ ada }) => newToken(ada, 'play'),
  full: ({ ada }) => ada,
  this: ({ ada, id }) => newToken(ada, 'play', id),
  other: async ({ ada }) => newToken(ada, 'play', (await create(ada)).id),
}

/** What the path names: always something of the host's, made with their full token. */
async function subjectOf(path, table) {
  if (path === '/v1/me/tokens/{id}') return newToken(table.ada, 'read')
  if (path.startsWith('/v1/me/push-subscriptions/')) return subscribed(table.ada)
  if (path === '/v1/me/passkeys/{id}') return (await newPasskey(table.ada)).passkey
  if (path.startsWith('/v1/admin/') || path.startsWith('/v1/players/')) return table.ada
  if (path.startsWith('/v1/me/blocks/')) return { player: (await signUp('Di')).id }
  if (path.endsWith('{seat}')) return { ...table, seat: 1 }
  if (!path.startsWith('/v1/webhooks/')) return table
  const { id } = await ok(table.ada.post('/v1/webhooks', BODIES['POST /v1/webhooks'](table)))
  return { id, delivery: (await ok(table.ada.post(`/v1/webhooks/${id}/test`))).id }
}

async function attempt(route, caller, table) {
  const [method, template] = route.split(' ')
  const invite = caller === 'invite' && /^\/v1\/(matches|tournaments)\//.test(template) ? table.invite : undefined
  const path = template.replace('{game}', 'kings-corners').replace(/\{(\w+)\}/g, (_, name) => table.subject[name])
  const query = path.endsWith('/unsubscribe') ? `?code=${table.code}` : ''
  const answer = await request(method, invite && method === 'GET' ? `${path}?invite=${invite}` : path + query, {
    token: (await TOKEN_HOLDERS[caller](table)).token,
    body: await BODIES[route]?.({ id: table.id, invite, ada: table.ada }),
    headers: path.endsWith('/socket') ? { upgrade: 'websocket' } : {},
  })
  answer.webSocket?.accept()
  answer.webSocket?.close(1000)
  const code = await codeOf(answer)
  return answer.status < 400 ? 'yes' : (WORDS[code] ?? code)
}

test('every operation has its row', () => {
  expect(ROWS.map(([route]) => route).sort()).toEqual(ROUTES.map(({ method, path }) => `${method} ${path}`).sort())
})

test.each(ROWS)('%s lets in only those whom the table names', async (route, stage, ...cells) => {
  const answers = {}
  let table = null
  for (const caller of CALLERS) {
    table ??= await setUp(stage)
    table.subject ??= await subjectOf(route.split(' ')[1], table)
    answers[caller] = await attempt(route, caller, table)
    // A request that may have changed something leaves the next caller a fresh match.
    if (answers[caller] === 'yes' && !route.startsWith('GET')) table = null
  }
  expect(answers).toEqual(Object.fromEntries(CALLERS.map((caller, index) => [caller, cells[index]])))
})
