import { expect, test } from 'vitest'
import * as z from 'zod'
import { ConnectionError, ProblemError } from '../../../src/client/index.ts'
import { addressBodySchema } from '../../../src/protocol/email.ts'
import { signUpBodySchema } from '../../../src/protocol/players.ts'
import { validate } from '../../../src/protocol/validate.ts'
import { describeFailure } from '../../../src/web/shell/failures.ts'

const options = z.object({ target: z.int().min(1).max(500) })

test.each([
  [signUpBodySchema, { name: 'Ada', signupCode: 'x'.repeat(201) }, 'Sign-up code: Must have at most 200 characters.'],
  [signUpBodySchema, { name: ' ' }, 'Name: Must not be empty.'],
  [addressBodySchema, { address: `a@${'b'.repeat(260)}.org` }, 'Mail address: Must have at most 254 characters.'],
  [options, { target: 0 }, 'Target: Must be at least 1.'],
  [options, { target: 501 }, 'Target: Must be at most 500.'],
  [options, { target: 1.5 }, 'Target: That cannot be used here.'],
])('a refused field is explained in a player’s words: case %#', (schema, body, words) => {
  const { errors } = validate(schema, body)
  expect(describeFailure(new ProblemError({ errors }), { '/target': 'Target' })).toBe(words)
})

test('only a lost connection is called one, and a fault in the code is called that', () => {
  expect(describeFailure(new ConnectionError('No answer.'))).toMatch(/^The server cannot be reached/)
  expect(describeFailure(new Error('That day has passed.'))).toBe('That day has passed.')
  for (const fault of [new TypeError('x is not a function'), new RangeError('Invalid time value'), undefined])
    expect(describeFailure(fault)).toMatch(/^Postcard has a fault of its own/)
})
