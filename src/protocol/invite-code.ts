import * as z from 'zod'
import { LIMITS } from './limits.ts'
import type { Outcome } from './refusal.ts'
import { withoutInvisibles } from './wording.ts'

const WATCH_CODE = /watch-[\w-]{24}/
const INVITE_CODE = /(?<![\w-])[0-9a-f]{24}(?![\w-])/i
const CUT_SHORT = /(?:^|#)(?:[0-9a-f]{1,23}|watch-[\w-]{0,23})(?:…|\.*)$/i

/** Finds the code in what people paste: a whole link or line, quotes, spaces, capitals. */
function codeIn(pasted: string): string {
  const text = withoutInvisibles(pasted).trim()
  return WATCH_CODE.exec(text)?.[0] ?? INVITE_CODE.exec(text)?.[0].toLowerCase() ?? text
}

export const inviteSchema = z
  .string()
  .max(LIMITS.urlCharacters)
  .overwrite(codeIn)
  .optional()
  .describe('The invite code of a private match, or a link that holds it.')

const cutShortSchema = z.object({ invite: z.string().regex(CUT_SHORT) })

/** `parts` are a request's query and body. The hint depends on them alone, and so does not tell whether the match exists. */
export function withInviteHint<Value>(outcome: Outcome<Value>, parts: unknown[]): Outcome<Value> {
  if (outcome.ok || outcome.code !== 'not-found') return outcome
  if (!parts.some((part) => cutShortSchema.safeParse(part).success)) return outcome
  return { ...outcome, detail: `${outcome.detail} The code looks cut short: copy the whole of it, or the whole link.` }
}
