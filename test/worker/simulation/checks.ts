import { expect } from 'vitest'
import { needsOf } from '../../../src/match/needs.ts'
import { automaticPlay } from '../../../src/match/turns.ts'
import { verifyRecord } from '../../../src/match/verify.ts'
import { summaryOf } from '../../../src/match/view.ts'
import { GAMES } from '../../games/catalogues.ts'
import { isFormer } from './deletion.ts'
import { withoutMailedMoves } from './mails.ts'
import { ringUntilRest } from './recovery.ts'

/** Each match as it is stored, with its whole log and its alarm. */
export async function readMatches({ platform }) {
  const read = async (storage) => {
    const rows = (query) => storage.sql.exec(query).toArray()
    if (rows("SELECT 1 FROM sqlite_master WHERE name = 'state'").length === 0) return []
    const log = rows('SELECT happenings FROM log ORDER BY last_seq').flatMap((row) => JSON.parse(row.happenings))
    const match = JSON.parse(rows('SELECT json FROM state')[0].json)
    return { ...match, log: log.map((event, index) => ({ ...event, seq: index + 1 })), alarm: await storage.getAlarm() }
  }
  return (await Promise.all([...platform.matches].map((id) => platform.inside(id, read)))).flat()
}

export function checkMoves(world, matches) {
  for (const match of matches) {
    const { id, log, lastEvent } = match
    expect(log.length, 'moves: the log has no gap').toBe(lastEvent)
    const answered = []
    const requests = world.keyed.filter((request) => request.match === id)
    for (const { answers, body, key, player } of requests) {
      const refusedRepeats = answers.filter(
        ({ wasAccepted, ok, status, body }) => wasAccepted && !ok && status < 500 && body.code !== 'suspended',
      )
      if (!player?.isLeaving)
        expect(refusedRepeats, `moves: no repeat of ${key} is refused once it was accepted`).toEqual([])
      const seqs = new Set(answers.filter(({ ok }) => ok).map((answer) => answer.body.events[0].seq))
      expect(seqs.size, `moves: ${key} took effect at most once`).toBeLessThan(2)
      for (const seq of seqs) answered.push({ seq, did: body.text ?? body.moves[0] })
    }
    // Someone who deletes their account can no longer ask what became of a request.
    const isInDoubt = requests.some(
      ({ player, answers }) => player?.isLeaving && answers.some(({ status }) => status >= 500),
    )
    const done = log.filter(({ type, by }) => type === 'message.posted' || by === 'player')
    const isAnswered = ({ seq }) => answered.some((answer) => answer.seq === seq)
    const logged = [
      ...done.filter(isAnswered),
      ...withoutMailedMoves(
        world,
        match,
        done.filter((event) => !isAnswered(event) && !(isInDoubt && isFormer(match.seats[event.seat]))),
      ),
    ]
    expect(
      logged.map(({ seq, text, move }) => ({ seq, did: text ?? move })),
      'moves: the log holds just what was answered',
    ).toEqual(answered.sort((a, b) => a.seq - b.seq))
    world.count('answered moves and messages checked', answered.length)
  }
}

export function checkNotStuck(world, matches) {
  for (const match of matches) {
    if (match.rematch)
      expect(
        matches.map(({ id }) => id),
        'stuck: an offered rematch exists',
      ).toContain(match.rematch)
    for (const seat of match.seats.filter((holder) => holder.kind === 'player' && !isFormer(holder))) {
      const { name, awayUntil } = world.player(seat.player).profile
      expect(seat.name, 'stuck: a seat has its player’s name').toBe(name)
      if (match.status !== 'active') continue
      const away = seat.awayUntil > Date.now() ? seat.awayUntil : null
      expect(away, 'stuck: a seat knows of its player’s vacation').toBe(awayUntil && Date.parse(awayUntil))
    }
    if (match.status !== 'active') continue
    expect(automaticPlay(GAMES.of(match), match), 'stuck: an active match waits for a person').toBeNull()
    if (match.clock.turnSeconds === null) continue
    expect(match.turn.deadline, 'stuck: the deadline is still to come').toBeGreaterThan(Date.now())
    expect(match.alarm ?? Infinity, 'stuck: an alarm rings by the deadline').toBeLessThanOrEqual(match.turn.deadline)
  }
}

const byId = (items) => Object.fromEntries(items.map((item) => [item.id, item]))
// Lists do not follow each move inside a turn.
const listed = ({ version, lastEvent, updatedAt, change, ...rest }) => rest

export async function checkLists(world, matches) {
  for (const player of world.players) {
    const expected = matches.flatMap((match) => {
      const seat = match.seats.findIndex((candidate) => candidate.player === player.id)
      if (seat < 0) return []
      const { muted, blocked } = match.seats[seat]
      const isHeard = (event) =>
        event.seat !== seat && !muted && ![...blocked, ...match.suspended].includes(event.player)
      const message = match.log.findLast((event) => event.type === 'message.posted' && isHeard(event))
      const entry = { summary: summaryOf(GAMES.of(match), match), seat, yourTurn: match.turn?.seat === seat }
      const chat = { lastMessage: message?.seq ?? null, unread: message !== undefined }
      return { ...entry.summary, seat, yourTurn: entry.yourTurn, needs: needsOf(entry), ...chat }
    })
    const { items } = await world.must(player, 'GET', '/v1/me/matches?limit=200')
    expect(byId(items.map(listed)), 'inbox: it agrees with the matches').toEqual(byId(expected.map(listed)))
  }
  const open = matches.filter(
    ({ visibility, status, seats }) =>
      visibility === 'public' && status === 'waiting' && seats.some(({ kind }) => kind === 'open'),
  )
  const { items } = await world.must(null, 'GET', '/v1/matches?limit=200')
  expect(byId(items.map(listed)), 'lobby: it agrees with the matches').toEqual(
    byId(open.map((match) => summaryOf(GAMES.of(match), match)).map(listed)),
  )
}

function eventsDue({ owner, match: only, after }, matches, { players, leaver }) {
  const suspended = [...players, leaver].filter(({ wasSuspended }) => wasSuspended).map(({ id }) => id)
  const mayBeSilenced = ({ type, player }) =>
    type === 'message.posted' && player !== owner.id && (owner.hasSilenced || suspended.includes(player))
  return matches.flatMap(({ id, seats, log }) => {
    const seat = seats.findIndex(({ player }) => player === owner.id)
    const joined = log.findLast(({ type, player }) => type === 'seat.joined' && player === owner.id)
    if (seat < 0 || !joined || (only && only !== id)) return []
    return log
      .filter(
        ({ seq, type, uncalled }) =>
          seq > Math.max(after, joined.seq) && !uncalled && /^(match|turn|message|rematch)\./.test(type),
      )
      .filter((event) => only || !event.type.startsWith('turn.') || event.seat === seat)
      .filter((event) => !mayBeSilenced(event))
      .map(({ seq }) => `${id} ${seq}`)
  })
}

export async function checkWebhooks(world, matches) {
  for (const webhook of world.webhooks) {
    const { items, next } = await world.must(webhook.owner, 'GET', `/v1/webhooks/${webhook.id}/deliveries?limit=200`)
    expect(next, 'webhooks: one page holds the deliveries').toBeNull()
    const shown = items.map(({ match, seq }) => `${match} ${seq}`)
    expect(
      eventsDue(webhook, matches, world).filter((due) => !shown.includes(due)),
      'webhooks: none is missing',
    ).toEqual([])
    expect(new Set(shown).size, 'webhooks: none is queued twice').toBe(shown.length)
    const requests = await webhook.receiver.requests()
    const taken = requests.filter(({ status }) => status === 204).map(({ headers }) => headers['webhook-id'])
    for (const { id, status } of items) {
      expect(status, 'webhooks: none is left waiting').not.toBe('pending')
      if (status === 'delivered') expect(taken, 'webhooks: the receiver took what is shown as delivered').toContain(id)
      world.count(`webhooks ${status}`)
    }
  }
}

/** Only a match that is over has a record, so the players first resign those that are not. */
export async function checkRecords(world, matches) {
  for (const { id, status, seats, commitment, inviteCode } of matches) {
    if (status !== 'active' && status !== 'finished') continue
    const people = seats.flatMap(({ player }) => world.player(player) ?? [])
    if (status === 'active') {
      for (const player of people) await world.ask(player, 'POST', `/v1/matches/${id}/resign`)
      if (world.views.get(id).status === 'active') await ringUntilRest(world, () => [id])
    }
    const verdict = verifyRecord(
      GAMES,
      await world.must(people[0], 'GET', `/v1/matches/${id}/record?invite=${inviteCode}`),
      commitment,
    )
    expect(verdict.ok || verdict.detail, 'records: each one replays').toBe(true)
    world.count('records replayed')
  }
}
