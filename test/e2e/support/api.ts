import { expectFitsSpec } from '../../support/openapi-check.ts'

/** Makes a request, and checks the answer against openapi.yaml. */
export async function call(server, method, path, { token, body, headers } = {}) {
  const response = await fetch(server.url + path, {
    method,
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: body && JSON.stringify(body),
  })
  await expectFitsSpec(method, path, response)
  return {
    status: response.status,
    headers: response.headers,
    body: response.status === 204 ? null : await response.json(),
  }
}

/** Gives the new player's token. */
export async function signUp(server, name) {
  return (await call(server, 'POST', '/v1/players', { body: { name } })).body.token
}

/** Starts a match between two new players, whose tokens are listed by seat. */
export async function startMatch(server, game = 'kings-corners') {
  const tokens = [await signUp(server, 'Ada'), await signUp(server, 'Ben')]
  const created = await call(server, 'POST', '/v1/matches', { token: tokens[0], body: { game } })
  const path = `/v1/matches/${created.body.id}`
  await call(server, 'POST', `${path}/join`, { token: tokens[1], body: { invite: created.body.invite.code } })
  return { id: created.body.id, path, tokens }
}

/** Plays the last legal move of whoever is to move. */
export async function playOneMove(server, { path, tokens }) {
  const token = tokens[(await call(server, 'GET', path, { token: tokens[0] })).body.turn.seat]
  const { you, version } = (await call(server, 'GET', path, { token })).body
  const body = { moves: [you.legalMoves.at(-1).notation], expectedVersion: version }
  return call(server, 'POST', `${path}/moves`, { token, body })
}
