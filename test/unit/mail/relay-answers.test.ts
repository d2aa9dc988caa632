import { expect, test } from 'vitest'
import { declined } from '../../../src/mail/relay-answers.ts'

// Modelled on the answers of Postfix, Exim, Gmail, Microsoft 365 and Amazon SES.
test.for([
  [
    'address',
    '550 5.1.1 <sender@example.org>: Recipient address rejected: User unknown in relay recipient table',
    'rejected',
  ],
  ['address', '550 Unrouteable address', 'rejected'],
  ['address', '552 5.2.2 Mailbox is over its quota', 'rejected'],
  ['address', '450 4.1.2 Domain not found', 'refused'],
  ['message', '550 5.1.1 No such user', 'rejected'],
])('at the %s, %j is against the address, and the mail is %s', ([step, answer, verdict]) => {
  const result = declined(step, answer, [])
  expect([result.verdict, result.isOurs]).toEqual([verdict, undefined])
})

test.for([
  ['password', '535 5.7.8 Authentication failed', 'unavailable'],
  ['sender', '550 5.1.1 Unknown', 'unavailable'],
  ['address', '530 Authentication required', 'unavailable'],
  ['address', '554 5.7.1 <ada@example.org>: Relay access denied', 'unavailable'],
  ['address', '550 relay not permitted', 'unavailable'],
  ['address', '550 Sender verify failed', 'unavailable'],
  ['address', '550 5.1.8 Access denied', 'unavailable'],
  ['address', '550 5.4.5 Limit exceeded', 'unavailable'],
  ['message', '550-5.4.5 Limit exceeded. For more,\n550 5.4.5 see our help', 'refused'],
  ['message', '554 Message rejected: Email address is not verified.', 'refused'],
  ['message', '554 5.2.252 SendAsDenied', 'refused'],
  ['message', '454 Throttling failure', 'refused'],
])('at the %s, %j is the server’s own fault, and is tried again', ([step, answer, verdict]) => {
  expect(declined(step, answer, [])).toMatchObject({ verdict, isOurs: true, status: Number(answer.slice(0, 3)) })
})

test('the relay’s words are kept for the operator, less addresses, codes, the password and control characters', () => {
  const answer = '550-<Ada@example.org> Ada... unknown to Canada.\r\n550 \u001b[2J p$ss? See https://a.test/email#c0de'
  const { said, error } = declined('address', answer, ['ada', 'p$ss?', ''])
  expect(said).toBe('… …... unknown to Canada. 550 [2J … See https://a.test/email…')
  expect(error).toBe('The mail relay answered 550 to the address.')
})
