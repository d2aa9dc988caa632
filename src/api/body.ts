import { concatBytes } from '@noble/hashes/utils.js'
import { decodeText, NOT_TEXT } from '../protocol/decode.ts'
import { LIMITS } from '../protocol/limits.ts'
import { accept, type Outcome, type Refusal, refuse, refuseField } from '../protocol/refusal.ts'
import { splitMoves } from '../protocol/wording.ts'

// Every wrong value costs a worded fault. The largest sound body, a full list of moves, has under half as many.
const MOST_VALUES = 2000

function tooLarge(most: number): Refusal {
  return refuse('body-too-large', `A body may have ${most} bytes at most.`)
}

/** Stops at the limit, so that a body of no declared length cannot fill the memory. */
export async function readBytes(request: Request, most: number = LIMITS.bodyBytes): Promise<Outcome<Uint8Array>> {
  const declared = request.headers.get('content-length')
  if (Number(declared) > most) return tooLarge(most)
  if (declared !== null || !request.body) return accept(new Uint8Array(await request.arrayBuffer()))
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body.values({ preventCancel: true })) {
    size += chunk.length
    if (size > most) return tooLarge(most)
    chunks.push(chunk)
  }
  return accept(concatBytes(...chunks))
}

/** Bounds the work of checking a body. One that is nested too deeply overflows the stack on its way to an object. */
function checkShape(body: unknown): Refusal | null {
  let level = [body]
  for (let depth = 0, values = 0; level.length > 0; depth++) {
    const holders = level.filter((value) => typeof value === 'object' && value !== null)
    if (depth === LIMITS.bodyDepth && holders.length > 0)
      return refuse('malformed-body', `The body is nested more than ${LIMITS.bodyDepth} levels deep.`)
    level = holders.flatMap(Object.values)
    values += level.length
    if (values > MOST_VALUES) return refuseField('', `The body has more than ${MOST_VALUES} fields and list items.`)
  }
  return null
}

function quotesHint(text: string): string {
  if (/^'|^\{\s*(\\"|\w+\s*:)/.test(text)) {
    return ' Its quotes look lost or changed, as Windows shells leave them. Put the JSON in a file, and send that with curl -d @FILE.'
  }
  return /[“”]|^\{\s*'/.test(text) ? ' JSON takes straight double quotes.' : ''
}

function parseJson(text: string): Outcome<unknown> {
  try {
    const value: unknown = JSON.parse(text)
    return checkShape(value) ?? accept(value)
  } catch (error) {
    // The parser's own message can quote the body, so only its position is passed on.
    const place = /line \d+ column \d+/.exec(String(error))?.[0]
    return refuse('malformed-body', `The body is not valid JSON${place ? `, at ${place}` : ''}.${quotesHint(text)}`)
  }
}

/** Goes by the first character rather than Content-Type, so that a bare `curl -d` works. */
export function parseBody(bytes: Uint8Array, takesNotation: boolean): Outcome<unknown> {
  const text = decodeText(bytes)?.trim()
  if (text === undefined) return refuse('malformed-body', `The body ${NOT_TEXT}`)
  if (text === '') return accept({})
  if (/^'?[{[]/.test(text)) return parseJson(text)
  if (!takesNotation) return refuse('malformed-body', 'The body must be JSON, starting with {.')
  return accept({ moves: splitMoves(text) })
}
