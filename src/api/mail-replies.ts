import { type ReplyTag, tagIn } from '../mail/replies/reply-address.ts'
import { directoryFor } from '../objects/directory/directories.ts'
import { replyRouteKey } from '../objects/directory/mailboxes.ts'
import type { Env } from '../objects/env.ts'
import { LIMITS } from '../protocol/limits.ts'
import type { Refusal } from '../protocol/refusal.ts'
import { mailSetupOf } from '../runtime/mail-setup.ts'
import { payAtDoor } from './door.ts'
import { playerAt } from './player-stubs.ts'

/**
 * Hands a reply to its player's object, which reads and plays it. A forged one is dropped without a word, since
 * whatever went back would go to a sender that may be forged too.
 */
export async function receiveReply(
  env: Env,
  tag: ReplyTag | null,
  read: () => Promise<Uint8Array>,
): Promise<Refusal | null> {
  if (!tag) return null
  const receivedAt = Date.now()
  const key = replyRouteKey(tag.route)
  const player = await directoryFor(env, key).find(key)
  if (player === null || !(await playerAt(env, player).mail().hasReplyTicket(tag.ticket))) return null
  const paid = await payAtDoor(env, player, { method: 'POST', access: 'play', price: 'mailedMove', essential: true })
  if (!paid.ok) return paid
  const caller = { player, token: null, invite: null, inviteOrigin: null, receivedAt, ...paid.value }
  await playerAt(env, player)
    .mail()
    .receiveReply(caller, tag.ticket, await read())
  return null
}

/** The Worker's `email()` handler, for Cloudflare's Email Routing. A rejection goes back to the sender's server. */
export async function receiveEmail(message: ForwardableEmailMessage, env: Env): Promise<void> {
  if (!mailSetupOf(env)?.replyMailbox) return message.setReject('This server takes no replies.')
  if (message.rawSize > LIMITS.mailBytes) return message.setReject('A reply may have 1 MiB at most.')
  // Only a bounce has no sender.
  if (/^(<>)?$/.test(message.from)) return
  const refusal = await receiveReply(env, tagIn(message.to), () => new Response(message.raw).bytes())
  if (refusal) message.setReject(refusal.detail.replace(/[^ -~]/g, "'"))
}
