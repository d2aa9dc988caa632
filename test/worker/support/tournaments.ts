import { ok, signUp } from './api.ts'
import { passTime } from './objects.ts'

export const CUP = { game: 'kings-corners', title: 'Winter cup', format: 'swiss' }

export const signUpAll = (...names) => Promise.all(names.map((name) => signUp(name)))

/** A tournament that all these players have joined. By default the first of them organises it. */
export async function tournamentOf(players, settings = {}, organiser = players[0]) {
  const { id, invite } = await ok(organiser.post('/v1/tournaments', { ...CUP, ...settings }))
  const path = `/v1/tournaments/${id}`
  for (const player of players) await ok(player.post(`${path}/join`, { invite: invite.code }))
  const [reader] = [...players.slice(-1), organiser]
  const pairings = async (round) =>
    (await ok(reader.get(`${path}/pairings?limit=200${round ? `&round=${round}` : ''}`))).items
  const matches = async (round) => (await pairings(round)).flatMap(({ match }) => match ?? [])
  const player = (wanted) => players.find((each) => each.id === wanted)

  /** Moves the clock on, with every alarm rung on time. A new round's matches have theirs rung from the next call on. */
  const pass = async (time) =>
    passTime(time, [id, ...(await matches()), organiser.id, ...players.map((each) => each.id)])
  return {
    ...{ id, path, invite: invite.code, pairings, matches, player, pass },
    view: () => ok(reader.get(path)),
    start: () => ok(organiser.post(`${path}/start`)),
    /** Has the pairing's second player resign. */
    decide: ({ match, players: [, loser] }) => ok(player(loser).post(`/v1/matches/${match}/resign`)),
  }
}
