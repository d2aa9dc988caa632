import * as z from 'zod'

export const problemSchema = z
  .object({
    type: z.string().describe('The address of this code’s explanation.'),
    title: z.string(),
    status: z.int(),
    detail: z.string().describe('What is wrong, for a person to read.'),
    code: z.string().describe('The stable name of the problem, for a program to read.'),
    version: z.int().optional().describe('With `stale-version`: the match’s present version.'),
    limit: z.int().optional().describe('With `limit-reached`: how many are allowed.'),
    index: z.int().optional().describe('With `illegal-move` and `move-after-final`: which move, from 0.'),
    reason: z.string().optional().describe('With `illegal-move`: one of the game’s `reasons`.'),
    errors: z
      .array(z.object({ pointer: z.string().describe('A JSON Pointer to the field.'), detail: z.string() }))
      .optional()
      .describe('With `invalid-request`: each field that is wrong.'),
    requestId: z.string().optional().describe('With `internal` and `unavailable`: finds the request in the log.'),
  })
  .meta({ id: 'Problem', description: 'A refusal, as in RFC 9457. A refused request changes nothing.' })

export type Problem = z.infer<typeof problemSchema>
