import * as z from 'zod'
import { withoutInvisibles } from './wording.ts'

// Lone surrogates cannot be stored, and the two direction overrides can disguise the text that follows.
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202d\u202e]/u

function checkText(text: string, most: number): string | null {
  const length = [...text].length
  if (text.trim() === '') return 'Must not be empty.'
  if (length > most) return `Has ${length} characters, and the limit is ${most}.`
  const found = FORBIDDEN.exec(text)?.[0]
  if (found === undefined)
    return withoutInvisibles(text).trim() === '' ? 'Must have a character that can be seen.' : null
  return `Must not hold the control character U+${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}.`
}

function checked(base: z.ZodString, most: number, visible: (text: string) => string): z.ZodString {
  return base
    .superRefine((text, context) => {
      const message = checkText(visible(text), most)
      if (message) context.addIssue({ code: 'custom', message })
    })
    .meta({ minLength: 1, maxLength: most })
}

/** One line of a person's text, in any script, counted in code points. */
export function lineSchema(most: number): z.ZodString {
  return checked(z.string().trim(), most, (text) => text)
}

export function paragraphSchema(most: number): z.ZodString {
  const unixLines = z.string().overwrite((text) => text.replaceAll('\r\n', '\n'))
  return checked(unixLines, most, (text) => text.replaceAll('\n', ' '))
}
