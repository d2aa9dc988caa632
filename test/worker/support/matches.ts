import { ok, signUp } from './api.ts'

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']

/** Ada holds 7H KS 3C and starts; Bo holds 2D 9D QC; the sides are 8S 8D 4D JC; the stock begins 5S 6S. */
export const FIXED_DEAL = {
  game: 'kings-corners',
  options: { handSize: 3, maxDeals: 1 },
  practice: { seed: 'fixed', firstSeat: 0, deck: '7H KS 3C 2D 9D QC 8S 8D 4D JC 5S 6S'.split(' ') },
}
export const WINNING_TURN = 'play 7H N, play KS NE, play 3C S'

export async function create(host, settings = FIXED_DEAL) {
  const match = await ok(host.post('/v1/matches', settings))
  return { id: match.id, path: `/v1/matches/${match.id}`, invite: match.invite.code, match }
}

/** A match with a player in every seat that is not a bot's. */
export async function seated(settings = FIXED_DEAL, given = []) {
  const count = (settings.seats ?? 2) - (settings.bots?.length ?? 0)
  const players = await Promise.all(NAMES.slice(0, count).map((name, seat) => given[seat] ?? signUp(name)))
  const table = await create(players[0], settings)
  for (const player of players.slice(1)) await ok(player.post(`${table.path}/join`, { invite: table.invite }))
  const [ada, bo, cy, di] = players
  return { ...table, match: await ok(ada.get(table.path)), players, ada, bo, cy, di }
}

export async function allEvents(viewer, path) {
  const events = []
  for (let cursor = '0'; cursor !== null; ) {
    const page = await ok(viewer.get(`${path}/events?limit=200&cursor=${cursor}`))
    events.push(...page.items)
    cursor = page.next
  }
  return events
}

const KEENNESS = ['build', 'start', 'play', 'move', 'draw', 'discard', 'end']

/** A move that gets the match on, in any game. */
export function keenMove({ you, version }) {
  const type = KEENNESS.find((wanted) => you.legalMoves.some(({ move }) => move.type === wanted))
  const choices = you.legalMoves.filter(({ move }) => !type || move.type === type)
  return { moves: [choices[version % choices.length].move], expectedVersion: version }
}

/** Plays the present turn for whoever has it. Gives the match as that player then sees it. */
export async function playTurn({ path, players }, afterEach = async () => {}) {
  const { turn } = await ok(players[0].get(path))
  await afterEach()
  const player = players[turn.seat]
  let match = await ok(player.get(path))
  while (match.turn?.number === turn.number) {
    await afterEach()
    match = (await ok(player.post(`${path}/moves`, keenMove(match)))).match
  }
  await afterEach()
  return match
}

/** Ends a turn of Kings Corners with no play. On one deal in thirty, `playTurn` would go out and could end the match. */
export async function passTurn({ path, players }) {
  const { turn } = await ok(players[0].get(path))
  await ok(players[turn.seat].post(`${path}/moves`, 'end'))
}

export async function playOut(table, afterEach) {
  for (;;) {
    const match = await playTurn(table, afterEach)
    if (match.status !== 'active') return match
  }
}
