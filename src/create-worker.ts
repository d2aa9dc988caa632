import { app } from './api/app.ts'
import { receiveEmail } from './api/mail-replies.ts'
import type { Catalogue } from './games/catalogue.ts'
import type { Bindings, Env } from './objects/env.ts'
import { MatchObject } from './objects/match/match-object.ts'
import { PlayerObject } from './objects/player/player-object.ts'

type ObjectClass<Instance> = new (state: DurableObjectState, bindings: Bindings) => Instance

export interface Worker {
  handlers: ExportedHandler<Bindings>
  MatchObject: ObjectClass<MatchObject>
  PlayerObject: ObjectClass<PlayerObject>
}

/** The Worker's handlers, and those of its objects that need to know the games. */
export function createWorker(games: Catalogue): Worker {
  const envOf = (bindings: Bindings): Env => Object.assign(bindings, { GAMES: games })
  return {
    handlers: {
      fetch: (request, bindings, context) => app.fetch(request, envOf(bindings), context),
      email: (message, bindings) => receiveEmail(message, envOf(bindings)),
    },
    MatchObject: class extends MatchObject {
      constructor(state: DurableObjectState, bindings: Bindings) {
        super(state, envOf(bindings))
      }
    },
    PlayerObject: class extends PlayerObject {
      constructor(state: DurableObjectState, bindings: Bindings) {
        super(state, envOf(bindings))
      }
    },
  }
}
