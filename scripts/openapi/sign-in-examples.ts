import { isoTime, MINUTE } from '../../src/protocol/durations.ts'
import { CREATED_AT } from './example-match.ts'

/** By the `id` of the schema that each fits. */
export const SIGN_IN_EXAMPLES = {
  SignInCode: {
    code: '7KQ2-M9XD-4TWB',
    url: 'https://cards.example.org/sign-in#7KQ2-M9XD-4TWB',
    expiresAt: isoTime(CREATED_AT + 10 * MINUTE),
  },
}
