import { type Match, Postcard } from 'postcard/client'
import { openRecord } from 'postcard/replay'

const server = new Postcard({ url: 'SERVER_URL' })
const { matches } = server.withToken((await server.signUp('Ada')).token)
const created = await matches.create({ game: 'kings-corners', bots: ['standard'], options: { maxDeals: 1 } })

export function misuses(match: Match): void {
  // @ts-expect-error Royal Towers has no such option.
  void matches.create({ game: 'royal-towers', options: { maxDeals: 1 } })
  // @ts-expect-error Kings Corners has no such move.
  void matches.play(created, [{ type: 'trade' }])
  // @ts-expect-error The table is not known until the game is.
  void match.table?.towers
}

let match = await matches.waitForTurn(created.id)
while (match.game === 'kings-corners' && match.you?.legalMoves[0]) {
  await matches.play(match, [match.you.legalMoves[0].move])
  match = await matches.waitForTurn(created.id)
}
const { positions } = openRecord(await matches.record(match.id))
if (JSON.stringify(positions.at(-1)?.table) !== JSON.stringify(match.table))
  throw new Error('The replay ends elsewhere.')
if (match.game === 'kings-corners') console.log(`${match.status} after deal ${match.table?.deal.toFixed()}`)
