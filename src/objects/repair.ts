import { WorkerEntrypoint } from 'cloudflare:workers'
import type { Bindings } from './env.ts'

/** Wakes the object at `/CLASS/ID`. Only `postcard serve` reaches it, after an upgrade or a loss of files. */
export class Repair extends WorkerEntrypoint<Bindings> {
  override async fetch(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url)
    const [, className, id = ''] = pathname.split('/')
    const { MATCH, PLAYER, TOURNAMENT } = this.env
    if (className === 'MatchObject') await MATCH.get(MATCH.idFromString(id)).wake()
    if (className === 'TournamentObject') await TOURNAMENT.get(TOURNAMENT.idFromString(id)).wake()
    if (className === 'PlayerObject') {
      const player = PLAYER.get(PLAYER.idFromString(id))
      if (searchParams.has('check-matches')) await player.checkMatches(null)
      await player.wake()
    }
    return new Response(null, { status: 204 })
  }
}
