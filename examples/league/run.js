// A round robin, run with one `play` token and one webhook: POSTCARD_TOKEN=… node examples/league/run.js league.json
// It keeps nothing. The server lists the organiser's matches, and a repeated key gives the same match or webhook, so
// the league can be stopped at any moment and started again. docs/playing-people.md describes the file.
// If its webhook is on the server's own machine or network, start the server with --private-webhooks allow.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { isProblem, Postcard, verifyWebhook } from 'postcard/client'
import { isOver, pairsDue, pairsOf, standings } from './standings.js'

const RETRY_EVERY = 10 * 60_000
const LONGEST_CALL = 100_000

function stop(message) {
  console.error(message)
  process.exit(2)
}

function readLeague(file) {
  try {
    const league = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)))
    const missing = ['name', 'server', 'webhook', 'port', 'match', 'players'].find((field) => !league[field])
    return missing ? stop(`${file} has no "${missing}".`) : league
  } catch (error) {
    return stop(`${file} cannot be read as JSON in UTF-8: ${error.message}`)
  }
}

const [, , file] = process.argv
const token = process.env.POSTCARD_TOKEN
if (!file || !token) stop('Usage: POSTCARD_TOKEN=… node examples/league/run.js league.json')
const { name, server, webhook, port, match: settings, players } = readLeague(file)
const club = new Postcard({ url: server, token })
const keyOf = (...parts) =>
  createHash('sha256')
    .update(JSON.stringify([name, ...parts]))
    .digest('hex')

const names = new Map()
for (const id of players) {
  const player = await club.people.get(id).catch((error) => {
    stop(
      isProblem(error, 'not-found')
        ? `There is no player ${id}. Correct that in ${file}, or take it out.`
        : error.message,
    )
  })
  names.set(id, player.name)
}
const pairs = pairsOf(players)
const matches = new Map()
const matchOf = (pair) => matches.get(pair.join(' '))
let since = 0
let printed = ''

async function invite(pair) {
  const metadata = { league: name, pair: pair.join(' ') }
  try {
    const wanted = { title: name, ...settings, organise: true, players: pair, metadata }
    matches.set(metadata.pair, await club.matches.createAny(wanted, { key: keyOf(pair) }))
  } catch (error) {
    if (!isProblem(error)) throw error
    console.error(`${pair.map((id) => names.get(id)).join(' against ')} must wait: ${error.message}`)
  }
}

/** Reads what has changed, invites those who are free, and prints the table if it is new. */
async function advance() {
  for await (const match of club.organised({ since })) {
    since = match.change
    if (match.metadata.league === name) matches.set(match.metadata.pair, match)
  }
  // Declining only opens a seat, so it is for the organiser to call the match off.
  for (const [pair, { id, status, seats }] of matches)
    if (status === 'waiting' && seats.some(({ kind }) => kind === 'open'))
      matches.set(pair, await club.matches.cancel(id))
  for (const pair of pairsDue(pairs, matchOf)) await invite(pair)

  const played = pairs.filter((pair) => isOver(matchOf(pair))).length
  const table = `${name}, after ${played} of ${pairs.length} matches\n${standings(names, matchOf)}\n`
  if (table !== printed) console.log(table)
  printed = table
  if (played < pairs.length) return
  await club.webhooks.delete(hook.id)
  clearInterval(timer)
  receiver.close().closeAllConnections()
}

let queue = Promise.resolve()
function advanceInTurn() {
  queue = queue.then(() => receiver.listening && advance()).catch((error) => console.error(error.message))
}

const events = ['match.finished', 'match.cancelled', 'seat.left']
const hook = await club.webhooks
  .create({ url: webhook, organised: true, events }, { key: keyOf(webhook) })
  .catch((error) => stop(error.message))
const receiver = createServer(async (request, response) => {
  const body = Number(request.headers['content-length']) <= LONGEST_CALL ? await text(request).catch(() => '') : ''
  const isGenuine = await verifyWebhook(hook.secret, body, request.headers).catch(() => false)
  response.writeHead(isGenuine ? 204 : 401).end()
  if (isGenuine) advanceInTurn()
})
await once(receiver.listen(port, '127.0.0.1'), 'listening')
// This ends the back-off that built up while the league was down.
await club.webhooks.update(hook.id, { enabled: true })
// No call comes when a player starts to take invitations again.
const timer = setInterval(advanceInTurn, RETRY_EVERY)
advanceInTurn()
