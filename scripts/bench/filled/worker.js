// The built Worker, whose list of members takes the listings that are posted to /fill, with no sign-up behind them.
import * as built from './built.js'

export * from './built.js'

export class OperatorObject extends built.OperatorObject {
  fill(listings) {
    for (const listing of listings) this.noteMember(listing)
  }
}

export default {
  async fetch(request, env, context) {
    if (new URL(request.url).pathname !== '/fill') return built.default.fetch(request, env, context)
    await env.OPERATOR.getByName('operator').fill(await request.json())
    return new Response()
  },
}
