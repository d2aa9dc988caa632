import { expect, test } from 'vitest'
import { person } from './support/person.ts'
import { serve } from './support/server.ts'

test('two find each other, one gives more time, and the result shows in their ratings', async () => {
  const { url } = await serve()
  const [ada, bo] = [person(), person()]
  await Promise.all([ada.run('signup', 'Ada', '--server', url), bo.run('signup', 'Bo', '--server', url)])
  expect(await ada.run('find', 'royal-towers')).toContain('Looking for an opponent')
  const { id, turn } = await bo.json('find', 'royal-towers')
  const { match } = await [bo, ada][turn.seat].json('extend', id, '2h')
  expect(Date.parse(match.turn.deadline) - Date.parse(turn.deadline)).toBe(2 * 3600 * 1000)
  await bo.run('resign', id)
  await expect.poll(() => ada.run('show', id)).toContain('Ada 1500 → 1535, Bo 1500 → 1465')
  const shown = await Promise.all([
    ada.run('rating', 'Bo'),
    ada.run('rating', '--history', 'royal-towers'),
    ada.json('leaderboard', 'royal-towers'),
    ada.json('create', 'kings-corners', '--rated', '--clock', '1d', '--bank', '7d'),
  ])
  expect(shown).toMatchObject([
    'Bo\nroyal-towers  1465 ± 115, 1 played, provisional\n',
    expect.stringMatching(/UTC {2}1535 ± 115\n$/),
    [],
    { rated: true, clock: { turnSeconds: 86_400, bankSeconds: 604_800 } },
  ])
})
