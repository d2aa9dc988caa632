// A bot that is one stateless function: deploy it as a Worker, or call `fetch` from any server.
// Give it a `play` token, and register its URL as a webhook of its player's for turn.started.
import { isProblem, Postcard, verifyWebhook } from 'postcard/client'

export default {
  async fetch(request, { POSTCARD_URL, POSTCARD_TOKEN, WEBHOOK_SECRET }) {
    const payload = await verifyWebhook(WEBHOOK_SECRET, await request.text(), request.headers).catch(() => null)
    if (!payload) return new Response('The signature does not fit.', { status: 401 })
    if (payload.type !== 'turn.started') return new Response(null, { status: 204 })

    // This bot moves at once. One that thinks should answer first, or its other matches' calls will wait.
    // A call can come twice or late, so the match itself says whether there is anything to do.
    const { matches } = new Postcard({ url: POSTCARD_URL, token: POSTCARD_TOKEN })
    let match = await matches.get(payload.data.match.id)
    try {
      while (match.you.legalMoves.length > 0) match = (await matches.play(match, [match.you.legalMoves[0].move])).match
    } catch (error) {
      // Another copy of this call got there first. Any other failure has Postcard call again.
      if (!isProblem(error, 'stale-version', 'match-not-active')) throw error
    }
    return new Response(null, { status: 204 })
  },
}
