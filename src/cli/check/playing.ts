import { setTimeout as sleep } from 'node:timers/promises'
import { isProblem, type Match, type Postcard, type ServerInfo } from '../../client/index.ts'
import { LONGEST_HELD } from '../../protocol/common.ts'
import { SECOND } from '../../protocol/durations.ts'
import { ask } from './ask.ts'
import { ok, reasonOf, unchecked, type Verdict, wrong } from './finding.ts'
import { TOO_OLD } from './front-door.ts'

const MOST_MOVES = 60
const BOT_ANSWERS_WITHIN = 20
// The server gives a relay 15 seconds.
const RELAY_ANSWERS_WITHIN = 20

/** A match that waits, so that it has an invite link. */
export async function openMatch(client: Postcard): Promise<Match> {
  const game = (await client.games().all()).find(({ maxSeats }) => maxSeats > 1)
  if (!game) throw new Error('The server has no game for two.')
  return client.matches.createAny({ game: game.id, seats: Math.max(2, game.minSeats), options: game.shortOptions })
}

/** Plays until a bot has answered, and resigns. */
export async function checkMatch({ matches }: Postcard, origin: string, id: string): Promise<Verdict> {
  let match = await matches.start(id, { fillWith: 'random' })
  let moves = 0
  let hasBotAnswered = false
  while (match.status === 'active' && !hasBotAnswered && moves < MOST_MOVES) {
    const move = match.you?.legalMoves[0]
    if (move) {
      match = (await matches.play(match, [move.notation])).match
      moves += 1
      continue
    }
    match = await matches.get(id, { wait: BOT_ANSWERS_WITHIN })
    if (match.status === 'active' && !match.you?.legalMoves.length)
      return wrong('The bot’s move did not come.', 'Look in the server’s log, and turn off any cache in front of it.')
    hasBotAnswered = moves > 0
  }
  if (match.status === 'active') await matches.resign(id)
  const record = await matches.record(id)
  if ((await ask(`${origin}/v1/matches/${id}/record`)).status === 200)
    return wrong('A private match was shown to a caller with no token.', 'Turn off the cache in front of the server.')
  return ok(`A short match against a bot was played, and its record has ${record.moves.length} moves.`)
}

/** Holds a request open on a list that stays empty, since the account organises nothing. */
export async function checkWait(client: Postcard, seconds: number): Promise<Verdict> {
  const began = performance.now()
  const fault = await client
    .organised({ wait: seconds })
    .page()
    .then(
      () => null,
      (error) => {
        if (isProblem(error)) throw error
        return reasonOf(error)
      },
    )
  const held = Math.round((performance.now() - began) / SECOND)
  if (fault !== null || held < seconds - 1)
    return wrong(
      `A wait of ${seconds} s was cut short after ${held} s. ${fault ?? ''}`.trim(),
      'Have the proxy let a request last 60 seconds. In nginx: proxy_read_timeout 60s;',
    )
  return seconds < LONGEST_HELD
    ? unchecked(`A wait of ${seconds} s was held, but one may last ${LONGEST_HELD}.`, 'Leave out --wait.')
    : ok(`A wait of ${seconds} s was held.`)
}

export async function checkMail(
  client: Postcard,
  { mail }: ServerInfo,
  address: string | undefined,
  signal: AbortSignal,
): Promise<Verdict> {
  if (!mail)
    return address === undefined
      ? unchecked('This server sends no mail.')
      : wrong('This server sends no mail.', 'Set SMTP_URL and MAIL_FROM.')
  if (address === undefined) return unchecked('It takes an address to send to.', 'Add --mail you@example.org.')
  let email = await client.mail.setAddress(address)
  for (let waited = 0; email.outbox === 'waiting' && waited < RELAY_ANSWERS_WITHIN; waited++) {
    await sleep(SECOND, null, { signal })
    email = await client.mail.address()
  }
  if (email.outbox === undefined) return TOO_OLD
  if (email.outbox === 'empty' && !email.failingSince)
    return ok(`The relay took a mail for ${address}. See that it arrives. The link in it will not work.`)
  return wrong(
    `The relay did not take a mail for ${address}.`,
    'The server’s log says why, under mail.unsent. Look at that address, and at SMTP_URL and MAIL_FROM.',
  )
}
