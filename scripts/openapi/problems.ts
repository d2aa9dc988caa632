import { PROBLEMS, type ProblemCode } from '../../src/protocol/problem-codes.ts'
import { headerRefs } from './headers.ts'
import { pascalCase, refTo } from './json-schema.ts'

/** These can answer any request. */
const EVERYWHERE: ProblemCode[] = ['unauthenticated', 'rate-limited', 'internal', 'unavailable']
/** Each of these has a status to itself, so one named response serves every operation. */
const SHARED: ProblemCode[] = [...EVERYWHERE, 'malformed-body', 'not-found', 'body-too-large']

function response(codes: ProblemCode[]): object {
  const retried = codes.some((code) => code === 'rate-limited' || code === 'unavailable')
  return {
    description: codes.map((code) => `\`${code}\`: ${PROBLEMS[code].meaning}`).join('\n\n'),
    'x-codes': codes,
    headers: headerRefs(retried ? ['Retry-After'] : []),
    content: { 'application/problem+json': { schema: refTo('Problem') } },
  }
}

export const SHARED_RESPONSES = Object.fromEntries(SHARED.map((code) => [pascalCase(code), response([code])]))

/** The responses, by status, of an operation that has these problems of its own. */
export function problemResponses(own: ProblemCode[]): object {
  const byStatus = new Map<number, ProblemCode[]>()
  for (const code of new Set([...own, ...EVERYWHERE])) {
    const { status } = PROBLEMS[code]
    byStatus.set(status, [...(byStatus.get(status) ?? []), code])
  }
  return Object.fromEntries(
    [...byStatus].map(([status, codes]) => {
      const shared = codes.length === 1 && SHARED.find((code) => codes.includes(code))
      return [status, shared ? { $ref: `#/components/responses/${pascalCase(shared)}` } : response(codes)]
    }),
  )
}
