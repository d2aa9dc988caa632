import { accept, type Outcome } from '../protocol/refusal.ts'

/** A large answer as its JSON's bytes. An object has the CPU to make them, and the Worker has 10 ms on the free plan. */
export function encodeAnswer(outcome: Outcome<object>): Outcome<Uint8Array> {
  return outcome.ok ? accept(new TextEncoder().encode(`${JSON.stringify(outcome.value)}\n`)) : outcome
}
