import * as z from 'zod'

/** The parts of a match's text drawing, from top to bottom. */
export const DRAWING_PARTS = ['news', 'heading', 'table', 'status', 'moves'] as const

export type DrawingPart = (typeof DRAWING_PARTS)[number]

export const partsSchema = z
  .string()
  .refine(
    (list) => list.split(',').every((part) => DRAWING_PARTS.some((known) => known === part)),
    `Must be one or more of ${DRAWING_PARTS.join(', ')}, with commas between.`,
  )
  .optional()
  .describe(`Draws only these parts of a text answer, with commas between: ${DRAWING_PARTS.join(', ')}.`)
