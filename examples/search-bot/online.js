// Puts bot.js on a server as a bot account, which anyone can challenge to one deal of Kings Corners.
//   node examples/search-bot/online.js http://127.0.0.1:8787 search-bot.token
// The first run signs up, and keeps the token in that file.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { isProblem, Postcard } from 'postcard/client'
import search from './bot.js'

const [url = 'http://127.0.0.1:8787', tokenFile = 'search-bot.token'] = process.argv.slice(2)
const named = (address, init) => fetch(address, { ...init, headers: { ...init.headers, 'user-agent': 'search-bot/1' } })
const server = new Postcard({ url, fetch: named, retries: Infinity })

if (!existsSync(tokenFile)) writeFileSync(tokenFile, (await server.signUp('Searcher')).token, { mode: 0o600 })
const client = server.withToken(readFileSync(tokenFile, 'utf8').trim())
const { matches } = client
const me = await client.updateMe({ bot: true })
console.log(`Challenge ${me.name} at ${new URL(`/p/${me.id}`, url)}`)

// Longer matches take too long to play out, and the host of a practice match may know every card.
const suits = ({ game, options, practice }) => game === 'kings-corners' && options.maxDeals === 1 && !practice

async function attend(id) {
  let match = await matches.get(id)
  if (match.status === 'waiting' && match.seats[match.you?.seat]?.kind === 'reserved') {
    if (!suits(match)) return matches.leave(id)
    match = await matches.join(id)
  }
  const events = []
  while (match.you?.legalMoves.length) {
    events.push(...(await matches.events(id, { after: events.at(-1)?.seq }).all()))
    match = (await matches.play(match, [search(match, events)])).match
  }
}

for await (const { id, needs } of client.followInbox()) {
  if (!needs) continue
  // A match that has moved on comes round again if it still needs the bot.
  await attend(id).catch((error) => console.error(`${id}: ${isProblem(error) ? error.message : error.stack}`))
}
