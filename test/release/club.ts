import { setTimeout as pause } from 'node:timers/promises'

const GAME = 'kings-corners'
// The first round is still being played whenever a later version opens it, since the time between is given back.
const CUP = { game: GAME, title: 'Winter cup', format: 'swiss', rounds: 2, rated: true }

/**
 * Makes a rated Swiss with one of its first two matches decided, a report and a suspension.
 * Gives the tokens and ids, and the requests that show them.
 */
export async function addClub(anonymous, operatorSecret) {
  const accounts = []
  for (const name of ['Gil', 'Hal', 'Ivy', 'Jo', 'Rudy']) accounts.push(await anonymous.signUp(name))
  const tokens = Object.fromEntries(accounts.map(({ player, token }) => [player.id, token]))
  const as = (player) => anonymous.withToken(tokens[player])
  const [gil, hal, ivy, jo, rudy] = Object.keys(tokens)

  const { id: tournament, invite } = await as(gil).tournaments.create(CUP)
  for (const player of [gil, hal, ivy, jo]) await as(player).tournaments.join(tournament, { invite: invite.code })
  await as(gil).tournaments.start(tournament)
  const [{ match, players }] = await as(gil).tournaments.pairings(tournament).all()
  const [winner, loser] = players
  await as(loser).matches.resign(match)
  const isCounted = async () =>
    (await as(winner).matches.get(match)).ratingChanges &&
    (await as(gil).tournaments.pairings(tournament).all())[0].winner
  while (!(await isCounted())) await pause(20)

  await as(hal).people.report({ player: rudy, reason: 'Rude in the chat.' })
  const { admin } = anonymous.withToken(operatorSecret)
  await admin.updatePlayer(rudy, { suspended: true })

  const ask = (token, path) => ({ token, path })
  const asked = [
    ask(tokens[gil], `/tournaments/${tournament}`),
    ask(tokens[gil], `/tournaments/${tournament}/pairings`),
    ask(tokens[hal], '/me/tournaments'),
    ask(tokens[winner], `/players/${winner}`),
    ask(tokens[winner], `/players/${loser}/ratings/${GAME}`),
    ...['/reports', `/players/${rudy}`, '/log'].map((path) => ask(operatorSecret, `/admin${path}`)),
  ]
  return { club: { tokens, tournament, winner, suspended: rudy }, asked }
}
