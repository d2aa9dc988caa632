import { expect, test } from 'vitest'
import { inboxAnswer } from '../../src/cli/mcp/answers.ts'

test('an agent is told of a fixed deal, and only of that', () => {
  const { matches } = inboxAnswer([true, false].map((practice) => ({ id: 'm', seats: [], needs: 'accept', practice })))
  expect(matches.map(({ practice }) => practice)).toEqual([expect.stringContaining('fixed the deal'), undefined])
})
