import { WorkerEntrypoint } from 'cloudflare:workers'
import type { Bindings } from './env.ts'

/** Wakes the object at `/CLASS/ID`. Only `postcard serve` reaches it, after it has found files missing. */
export class Repair extends WorkerEntrypoint<Bindings> {
  override async fetch(request: Request): Promise<Response> {
    const [, className, id = ''] = new URL(request.url).pathname.split('/')
    const { MATCH, PLAYER } = this.env
    if (className === 'MatchObject') await MATCH.get(MATCH.idFromString(id)).wake()
    if (className === 'PlayerObject') {
      const player = PLAYER.get(PLAYER.idFromString(id))
      await player.checkMatches(null)
      await player.wake()
    }
    return new Response(null, { status: 204 })
  }
}
