import * as z from 'zod'
import { LIMITS } from './limits.ts'

export { anyMoveSchema, anyOptionsSchema, anyTableSchema, seatNumberSchema } from '../games/schemas.ts'

export const timeSchema = z.iso.datetime()
export const idSchema = z.string().max(64)
export const emptyBodySchema = z.strictObject({})

export interface Page<Item> {
  items: Item[]
  next: string | null
}

export function pageSchema<Item>(item: z.ZodType<Item>, id: string): z.ZodType<Page<Item>> {
  const next = z.string().nullable().describe('Pass it back as `cursor` for the next page. Null on the last.')
  return z.object({ items: z.array(item), next }).meta({ id })
}

/** Makes a page from up to `limit + 1` rows: the one too many shows that another page follows. */
export function pageOf<Row, Item>(
  rows: Row[],
  limit: number,
  itemOf: (row: Row) => Item,
  cursorOf: (row: Row) => string,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return { items: rows.slice(0, limit).map(itemOf), next: last === undefined ? null : cursorOf(last) }
}

/** A whole number in a query. Unlike coercion, it does not read an empty value as 0. */
export function queryNumber(least: number, most = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const error =
    most === Number.MAX_SAFE_INTEGER
      ? `Must be a whole number, ${least} or more.`
      : `Must be a whole number from ${least} to ${most}.`
  return z.preprocess(
    (text) => (typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : text),
    z.int({ error }).min(least, { error }).max(most, { error }),
  )
}

export function cursorSchema(form: RegExp): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .refine((cursor) => form.test(cursor), 'Is not a cursor of this list. Pass back `next` unchanged.')
    .optional()
    .describe('The `next` of the page before.')
}

export const numberCursorSchema = cursorSchema(/^\d{1,15}$/)
export const limitSchema = queryNumber(1, LIMITS.pageItems).default(50).describe('The most items to give.')
export const pageQuerySchema = z.object({ limit: limitSchema, cursor: numberCursorSchema })
export type PageQuery = z.infer<typeof pageQuerySchema>

// Proxies commonly give up on a silent request after 60 seconds.
export const LONGEST_HELD = 55

export function waitSchema(condition: string): z.ZodType<number> {
  return queryNumber(0, LIMITS.waitSeconds)
    .overwrite((seconds) => Math.min(seconds, LONGEST_HELD))
    .default(0)
    .describe(`Holds the request for up to this many seconds (${LONGEST_HELD} at most), until ${condition}.`)
}

export const healthSchema = z.object({ status: z.literal('ok') }).meta({ id: 'Health' })
