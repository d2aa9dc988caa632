import * as z from 'zod'

export const seatNumberSchema = z.int().min(0).describe('A seat’s number, from 0.')

/** Stand-ins for what each game defines. The OpenAPI document has the game's own schemas in their place. */
export const anyOptionsSchema: z.ZodType<object> = z
  .looseObject({})
  .meta({ id: 'Options', description: 'A game’s options.' })
export const anyTableSchema: z.ZodType<object> = z
  .looseObject({})
  .meta({ id: 'Table', description: 'What everyone can see of a game.' })
export const anyPrivateViewSchema: z.ZodType<object> = z
  .looseObject({})
  .meta({ id: 'PrivateView', description: 'What one seat knows besides its hand, in a game that has such secrets.' })
export const anyMoveSchema: z.ZodType<object> = z.looseObject({}).meta({ id: 'Move', description: 'A move in a game.' })
