import type { ProblemCode } from '../protocol/problem-codes.ts'
import type { Outcome, Refusal } from '../protocol/refusal.ts'

/** What a server would refuse, with the same `code` and the same words. */
export class RuleError extends Error {
  override readonly name = 'RuleError'
  readonly code: ProblemCode

  constructor({ code, detail }: Pick<Refusal, 'code' | 'detail'>) {
    super(detail)
    this.code = code
  }
}

export function valueOrThrow<Value>(outcome: Outcome<Value>): Value {
  if (!outcome.ok) throw new RuleError(outcome)
  return outcome.value
}

export function invalid(detail: string): RuleError {
  return new RuleError({ code: 'invalid-request', detail })
}
