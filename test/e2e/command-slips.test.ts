import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { call, signUp } from './support/api.ts'
import { person } from './support/person.ts'
import { postcard, serve } from './support/server.ts'

test('a seat’s number on the screen frees no wrong seat, and a mangled token gets a plain message', async () => {
  const [server, ada] = [await serve(), person()]
  await ada.run('signup', 'Ada', '--server', server.url)
  const { id, invite } = await ada.json('create', 'kings-corners', '--seats', '6')
  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) {
    const token = await signUp(server, name)
    await call(server, 'POST', `/v1/matches/${id}/join`, { token, body: { invite: invite.code } })
  }
  const inTerminal = (answer, seat) => {
    const driver = ['python3', 'test/e2e/support/terminal.py', `["${answer}"]`, process.execPath, 'dist/cli.js']
    return postcard(['free', id, seat], { XDG_CONFIG_HOME: ada.home, NO_COLOR: '1', TERM: 'xterm' }, driver).exit
  }
  const declined = await inTerminal('', '2')
  expect([declined.code, declined.stdout]).toEqual([1, expect.stringContaining('2 is Seat 3, held by Cy. Free it?')])
  const shown = await ada.run('free', id, 'Seat 2')
  expect(shown).toMatch(/Seat 2 {2}open\n {2}Seat 3 {2}Cy\n/)
  expect(shown).toContain(`not its number: postcard free ${id.slice(0, 8)} NAME`)
  expect((await inTerminal('y', '2')).code).toBe(0)
  expect((await ada.json('free', id, 'di')).seats.map(({ name }) => name)).toEqual([
    'Ada',
    null,
    null,
    null,
    'Ed',
    null,
  ])

  writeFileSync(ada.config, readFileSync(ada.config, 'utf8').replace('pc_', 'pc_…'))
  const { code, stderr } = await ada.attempt('inbox')
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^postcard: The token has a character[^\n]*\n$/)])
})
