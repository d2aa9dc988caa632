import * as fc from 'fast-check'
import { PACK } from '../../src/cards/card.ts'
import { emptyBodySchema } from '../../src/protocol/common.ts'
import { GAMES } from '../games/catalogues.ts'
import { jsonOf, mutated, nearText, oddNumber, oddText, oddValue, valuesOf } from './fuzz-values.ts'

const mostly = (usual, ...rare) => fc.oneof({ weight: 8 * rare.length, arbitrary: usual }, ...rare)
const oneOf = (values) => fc.constantFrom(...values)
const escaped = (value) => encodeURIComponent(String(value).toWellFormed())

const badEscapes = oneOf(['%', '%zz', '%E0%A4%A', '%ff', '%00', '%ED%A0%80', '%2F', '%25%32', '%C0%80', 'a%0Ab'])
const headerText = fc.string({ unit: oneOf([...'ab7"\\ ,;=*/', 'W/', 'x'.repeat(64)]) })
const cursors = fc.oneof(
  oneOf(['0', '1', '9'.repeat(15), '0_0_0', `9_-${'9'.repeat(15)}_${'9'.repeat(15)}`, `${'0'.repeat(15)}m_`]),
  nearText(oneOf(['12', '1_-5_3', '000000000000001m_a'])),
)

function knownValues(world, game) {
  const moves = valuesOf(game.schemas.move, { card: oneOf(PACK), tower: oneOf(PACK) })
  const legal = oneOf(world.legalMoves[game.id])
  return {
    game: fc.constant(game.id),
    options: valuesOf(game.schemas.options),
    seats: mostly(fc.integer({ min: 2, max: 4 }), oddNumber),
    firstSeat: mostly(fc.nat(1), oddNumber),
    deck: fc.shuffledSubarray([...PACK]),
    moves: fc.array(fc.oneof(legal, legal.map(game.formatMove), mutated(legal), moves), { minLength: 1, maxLength: 2 }),
    expectedVersion: mostly(fc.constant(undefined), fc.nat(9)),
    players: oneOf([undefined, undefined, world.ids.blocks]),
    player: mostly(oneOf(world.ids.blocks), oddText),
    organise: oneOf([undefined, undefined, true]),
    rounds: mostly(fc.constant(undefined), oddNumber),
    roundSeconds: mostly(fc.constant(undefined), oddNumber),
    startsAt: oneOf([undefined, undefined, '2040-03-02T12:00:00+01:00', '0000-01-01T00:00:00Z']),
    organised: oneOf([undefined, undefined, true]),
    invite: oneOf(world.invites),
    match: oneOf([undefined, ...world.ids.matches]),
    status: oneOf(['active', 'waiting,finished', 'active,active', ',']),
    url: fc.constant(world.receiver),
    endpoint: fc.constant(world.receiver),
    keys: fc.constant(world.pushKeys),
    timeZone: oneOf(['UTC', 'Europe/Paris', 'Nowhere']),
    cursor: cursors,
    // Event 4 is a two-seat match's first position.
    at: mostly(fc.constant(4), fc.nat(20)),
    wait: fc.constant(0),
    ...Object.fromEntries(Object.entries(world.goodBody ?? {}).map(([name, value]) => [name, fc.constant(value)])),
  }
}

/** The match in which an operation can succeed. */
function suitedMatch({ problems = [] }, { matches }, game) {
  if (problems.includes('match-not-over') || problems.includes('advice-closed')) return matches.finished
  return problems.includes('match-not-waiting') ? matches.waiting : matches[game.id]
}

function paths({ path }, { ids }, suited) {
  const parts = path.split('/').map((part, index, all) => {
    if (!part.startsWith('{')) return fc.constant(part)
    const kind = all[index - 1]
    const real = kind === 'matches' ? fc.oneof(fc.constant(suited), oneOf(ids.matches)) : oneOf(ids[kind])
    const madeUp = fc.oneof(nearText(real), oddText, oneOf(Object.values(ids).flat()))
    // An empty part, or one of dots, would lead to another route.
    const stays = madeUp.filter((id) => !/^\.*$/.test(id))
    return mostly(real, stays.map(escaped), badEscapes)
  })
  return fc.tuple(...parts).map((all) => all.join('/'))
}

function queries(schema, known) {
  const valid = valuesOf(schema, known).map((query) =>
    Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${escaped(value)}`])),
  )
  const names = oneOf([...Object.keys(schema.shape), '__proto__', '%', '', 'a[b]'])
  const odd = fc
    .tuple(names, fc.oneof(oddText.map(escaped), oddNumber.map(escaped), badEscapes))
    .map(([name, value]) => `${name}=${name === 'wait' ? '-' : ''}${value}`)
  const spoilt = fc.tuple(odd, valid).map(([first, rest]) => [first, ...rest])
  return fc.oneof({ weight: 2, arbitrary: valid }, spoilt).map((pairs) => pairs.join('&'))
}

function bodies(operation, known, { receiver }) {
  // The only URL that the server may ever be given is the test's own receiver.
  const isSafe = (body) =>
    [body?.url, body?.endpoint].every((url) => typeof url !== 'string' || url === receiver || !URL.canParse(url))
  const valid = valuesOf(operation.body ?? emptyBodySchema, known)
  const cutShort = fc.tuple(valid.map(jsonOf), fc.nat(80)).map(([text, length]) => text.slice(0, length))
  const notation = operation.notation ? [known.moves.map((moves) => moves.filter((m) => m?.trim).join(', '))] : []
  return fc.oneof(
    { weight: 4, arbitrary: valid.map(jsonOf) },
    { weight: 4, arbitrary: mutated(valid).filter(isSafe).map(jsonOf) },
    fc.oneof(oddValue.map(jsonOf), cutShort, fc.uint8Array()),
    ...notation,
  )
}

/** Requests for one operation: mostly sound in each part, so that a fault in one part gets past the others' checks. */
export function requestsFor(operation, world) {
  const token =
    { operator: world.operatorSecret, 'mail-server': world.inboundSecret }[operation.access] ?? world.tokens[0]
  const madeUpToken = nearText(fc.constant(token)).map(escaped)
  const headers = fc.record(
    {
      accept: mostly(oneOf(['text/plain', 'application/json', '*/*']), headerText),
      'idempotency-key': fc.oneof(oneOf(['again', '"again"']), headerText),
      'if-none-match': headerText,
    },
    { requiredKeys: [] },
  )
  const socket = operation.status === 101 && { upgrade: 'websocket' }
  return fc.oneof(
    ...GAMES.latest.map((game) => {
      const known = knownValues(world, game)
      return fc.record({
        path: paths(operation, world, suitedMatch(operation, world, game)),
        query: queries(operation.query ?? emptyBodySchema, known),
        token: fc.oneof(
          { weight: 6, arbitrary: fc.constant(token) },
          { weight: 2, arbitrary: oneOf([undefined, ...world.tokens.slice(1)]) },
          madeUpToken,
        ),
        headers: headers.map((some) => ({ ...some, ...socket })),
        body: operation.method === 'GET' ? fc.constant(undefined) : bodies(operation, known, world),
      })
    }),
  )
}
