import type { z } from 'zod'
import type { SERVED } from './served.ts'

/** What each game defines, by its id, for the typed client. */
export type GameTypes = {
  [Game in (typeof SERVED)[number] as Game['id']]: {
    [Part in 'options' | 'table' | 'move']: z.output<Game['schemas'][Part]>
  }
}

/** The events that the games add, as the API gives them. */
export type ServedEvent = z.output<(typeof SERVED)[number]['events'][number]['schema']>
