import { isDeepStrictEqual } from 'node:util'
import { expect } from 'vitest'
import { MINUTE } from '../../../src/protocol/durations.ts'
import { GAMES } from '../../games/catalogues.ts'
import { keenReply, replyTo } from '../../support/mail-programs.ts'
import { codeIn, EMAIL, INBOUND_SECRET, newMailbox } from '../support/mail.ts'
import { isGivenUpOn, noteService } from './giving-up.ts'

const MAIL_SERVER = { name: 'The mail server', token: INBOUND_SECRET }

/** Its owner plays by mail, and half the time has quiet hours that cover the time at which a seed starts. */
export async function addMailbox(world, owner) {
  const mailbox = newMailbox()
  await world.must(owner, 'PUT', EMAIL, { address: mailbox.address })
  await world.must(null, 'POST', '/v1/email/confirm', { code: codeIn(await mailbox.next()) })
  await world.platform.quiet()
  const quietHours = world.dice.pick([null, { from: '11:00', to: '12:30' }])
  await world.must(owner, 'PATCH', '/v1/me/notifications', { playByMail: true, quietHours })
  world.mailbox = { ...mailbox, owner }
  await flapRelay(world)
  // With no clock, its first turn waits for a reply however the other matches go.
  const settings = {
    game: 'kings-corners',
    options: { handSize: 4, maxDeals: 1 },
    bots: ['random'],
    clock: { turnSeconds: null },
    practice: { firstSeat: 0 },
  }
  await world.must(owner, 'POST', '/v1/matches', settings)
}

export async function flapRelay(world) {
  const code = world.dice.pick([null, null, null, 421, 451])
  world.note(code === null ? 'relay up' : 'relay down')
  noteService(world.mailbox, code === null)
  await world.mailbox.refuse(code)
}

function readRow({ platform }, id, ...query) {
  return platform.inside(id, ({ sql }) => platform.unhindered(() => sql.exec(...query).one()))
}

/** Mostly to the latest mail, and now and then to an older one. */
export async function replyByMail(world) {
  const { dice, mailbox } = world
  const mails = (await mailbox.all()).filter((mail) => mail.replyTo)
  const mail = dice.chance(0.8) ? mails.at(-1) : dice.pick(mails)
  if (!mail) return
  const ticket = "SELECT match_id AS match, version FROM reply_tickets WHERE instr(?, ticket || '@')"
  const { match, version } = await readRow(world, mailbox.owner.id, ticket, mail.replyTo)
  const reply = { match, version, notation: keenReply(mail, version), isTaken: false }
  const raw = replyTo(mail, reply.notation)
  reply.send = async () => {
    const answer = await world.ask(MAIL_SERVER, 'POST', '/v1/mail/inbound', raw)
    reply.isTaken ||= answer.ok
    return answer
  }
  world.replies.push(reply)
  await world.deliver(reply.send)
}

/** Takes out of `unanswered`, the log's moves that no request accounts for, one at most for each position replied to. */
export function withoutMailedMoves(world, match, unanswered) {
  const replies = world.replies.filter((reply) => reply.match === match.id)
  const positions = new Map(replies.map(({ version, notation }) => [version, GAMES.of(match).parseMove(notation).move]))
  return unanswered.filter(({ seat, move }) => {
    const [version] = [...positions].find(([, written]) => isDeepStrictEqual(written, move)) ?? []
    const isMailed = match.seats[seat].player === world.mailbox.owner.id && positions.delete(version)
    if (isMailed) world.count('moves played by mail')
    return !isMailed
  })
}

/** No reply is lost, and the mailbox has word of each turn that waits and each match that has ended. */
export async function checkMail(world, matches) {
  const { owner, all } = world.mailbox
  for (const { match, version } of world.replies) {
    const now = matches.find(({ id }) => id === match).version
    expect(now, 'mail: a reply was played, unless the match had moved on').toBeGreaterThan(version)
  }
  if (isGivenUpOn(world.mailbox)) return world.count('mailboxes given up on')
  const mails = await all()
  const { items } = await world.must(owner, 'GET', '/v1/me/matches?limit=200')
  for (const { id, needs, status } of items) {
    const about = mails.filter(({ text }) => text.includes(`/m/${id}`))
    const subjects = about.map(({ subject }) => subject).join()
    if (status === 'finished') expect(subjects, 'mail: one tells of the end').toContain('The match is over')
    if (needs !== 'move') continue
    // The clock sometimes goes back a little.
    const since = matches.find((match) => match.id === id).turn.startedAt - MINUTE
    const calls = about.filter(({ replyTo, headers }) => replyTo && Date.parse(headers.date) > since)
    expect(calls.length, 'mail: one calls to the turn, and can be answered').toBeGreaterThan(0)
  }
  world.count('mails read', mails.length)
}
