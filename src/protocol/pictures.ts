import * as z from 'zod'
import { layoutQuerySchema } from './layout.ts'

export const pictureQuerySchema = layoutQuerySchema.extend({
  hand: z
    .enum(['true', 'false'])
    .optional()
    .describe('With `true`, a seat’s picture has its hand, and is then for that player’s eyes alone.'),
})

export type PictureQuery = z.infer<typeof pictureQuerySchema>
