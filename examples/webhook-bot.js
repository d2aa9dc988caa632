// A bot with no state of its own: deploy it as a Worker, or call `fetch` and `scheduled` from any server.
// Give it a `play` token, and with that token register its URL as a webhook for turn.started and match.invited.
// If it runs on the server's own machine or network, start the server with --private-webhooks allow.
// Anyone can then challenge it, by its id or from its page, /p/ID.
import { isProblem, Postcard, verifyWebhook } from 'postcard/client'

const connect = ({ POSTCARD_URL, POSTCARD_TOKEN }) => new Postcard({ url: POSTCARD_URL, token: POSTCARD_TOKEN })

/** Answers an invitation, and plays its turn. A call can come twice or late, so the match itself says what is due. */
async function attend({ matches }, id) {
  try {
    let match = await matches.get(id)
    if (match.status === 'waiting' && match.seats[match.you?.seat]?.kind === 'reserved') {
      // The host of a practice match has fixed the deal, and may know every card.
      if (match.practice) return await matches.leave(id)
      match = await matches.join(id)
    }
    while (match.you?.legalMoves.length) match = (await matches.play(match, [match.you.legalMoves[0].move])).match
  } catch (error) {
    // Another copy of this call got there first, or the invitation is gone. Any other failure has Postcard call again.
    if (!isProblem(error, 'stale-version', 'match-not-active', 'match-not-waiting', 'not-found', 'not-invitable'))
      throw error
  }
}

export default {
  async fetch(request, env) {
    const payload = await verifyWebhook(env.WEBHOOK_SECRET, await request.text(), request.headers).catch(() => null)
    if (!payload) return new Response('The signature does not fit.', { status: 401 })
    // This bot moves at once. One that thinks should answer first, or its other matches' calls will wait.
    if (payload.type === 'turn.started' || payload.type === 'match.invited')
      await attend(connect(env), payload.data.match.id)
    return new Response(null, { status: 204 })
  },

  // Run this every hour or so, as by a cron trigger. After a long downtime Postcard calls seldom, or has disabled the
  // webhook, but the inbox still lists all that waits.
  async scheduled(_, env) {
    const client = connect(env)
    for await (const { id, enabled, failingSince } of client.webhooks.list())
      if (!enabled || failingSince) await client.webhooks.update(id, { enabled: true })
    for (const { id, needs } of await client.inbox({ status: ['active', 'waiting'] }).all())
      if (needs) await attend(client, id).catch(console.error)
  },
}
