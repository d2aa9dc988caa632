import { concatBytes } from '@noble/hashes/utils.js'
import { decodeText } from '../protocol/decode.ts'
import { LIMITS } from '../protocol/limits.ts'
import { accept, type Outcome, type Refusal, refuse } from '../protocol/refusal.ts'
import { splitMoves } from '../protocol/wording.ts'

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

/** A value that is nested too deeply overflows the stack on its way to an object. */
function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner))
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
    if (!isDeeperThan(LIMITS.bodyDepth, value)) return accept(value)
    return refuse('malformed-body', `The body is nested more than ${LIMITS.bodyDepth} levels deep.`)
  } catch (error) {
    // The parser's own message can quote the body, so only its position is passed on.
    const place = /line \d+ column \d+/.exec(String(error))?.[0]
    return refuse('malformed-body', `The body is not valid JSON${place ? `, at ${place}` : ''}.${quotesHint(text)}`)
  }
}

/** Goes by the first character rather than Content-Type, so that a bare `curl -d` works. */
export function parseBody(bytes: Uint8Array, takesNotation: boolean): Outcome<unknown> {
  const text = decodeText(bytes)?.trim()
  if (text === undefined) return refuse('malformed-body', 'The body is not UTF-8 text.')
  if (text === '') return accept({})
  if (/^'?[{[]/.test(text)) return parseJson(text)
  if (!takesNotation) return refuse('malformed-body', 'The body must be JSON, starting with {.')
  return accept({ moves: splitMoves(text) })
}
