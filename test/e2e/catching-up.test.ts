import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { person } from './support/person.ts'
import { postcard, serve } from './support/server.ts'

const DECK = '7H KS 3C 2D 9D QC 8S 8D 4D JC 5S 6S'.split(' ')

/** Ada is at the terminal, and is first to move. Bo uses the typed client, and `app` is another device of Ada's. */
async function startTable(settings = {}) {
  const [{ url }, ada] = [await serve(), person()]
  const server = new Postcard({ url })
  const [{ token }, bo] = [await server.signUp('Ada'), server.withToken((await server.signUp('Bo')).token)]
  await ada.run('login', token, '--server', url)
  const app = server.withToken(token)
  const { id, invite } = await app.matches.create({
    game: 'kings-corners',
    options: { handSize: 3, maxDeals: 1 },
    practice: { seed: 'fixed', firstSeat: 0, deck: DECK },
    ...settings,
  })
  if (!settings.bots) await bo.matches.join(id, { invite: invite.code })
  const play = async ({ matches }, moves) => matches.play(await matches.get(id), moves)
  return { ada, app, bo, id, play }
}

test('show tells what the others did, and chat until it has been read; inbox marks both', async () => {
  const { ada, app, bo, id, play } = await startTable()
  await bo.matches.say(id, 'Before your move.')
  await play(app, 'end')
  await bo.matches.say(id, 'After it.')
  await play(bo, 'end')
  await expect.poll(async () => (await app.inbox().all())[0]).toMatchObject({ needs: 'move', unread: true })
  expect(await ada.run('inbox')).toMatch(/YOUR TURN, due .* \[UNREAD CHAT\]\n$/)
  expect(await ada.run('show', id)).toMatch(
    /^Bo wrote: Before your move\.\nAda got 5S\.\nBo wrote: After it\.\nBo ended the turn\.\nBo got 1 card\.\n\nKings/,
  )
  await expect.poll(async () => (await app.inbox().all())[0].unread).toBe(false)
  expect(await ada.run('move', id, 'play 7h n, end')).toMatch(
    /^Ada played 7H on N\.\nAda ended the turn\.\nAda got \w+\.\n\nKings/,
  )
  expect(await ada.run('log', id, '--after', '3')).toMatch(/^4 {2}\S+ \S+ UTC {2}Deal 1 began\.\n5 /)
})

test('a bare wait ends once for a result, and then for an invitation', async () => {
  const { ada, app, bo, id, play } = await startTable()
  await play(app, 'end')
  const result = ada.run('wait')
  await bo.matches.resign(id)
  expect(await result).toContain('Ada won by resignation.')
  const invitation = ada.json('wait')
  const rematch = await bo.matches.rematch(id)
  expect((await invitation).id).toBe(rematch.id)
  expect(await ada.run('inbox')).toContain('INVITED')
})

test('a hint wins the match, whose replay shows every hand, from the server or from a file', async () => {
  const { ada, app, id } = await startTable({ bots: ['standard'] })
  expect(await ada.attempt('replay', id)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('until the match is over'),
  })
  expect(await ada.run('move', id, await ada.run('hint', id))).toContain('Ada won.')
  expect((await ada.attempt('hint', id)).stderr).toContain('postcard replay')
  const whole = await ada.run('replay', id)
  expect(whole).toMatch(/^Kings Corners, position 1 of \d\n.*Ada: 3C 7H KS\nStandard bot: QC 2D 9D\n.*Ada won\./s)

  const link = (await app.matches.get(id)).watch.url.replace('#', '/replay?at=2#')
  expect(await person().run('replay', link)).toBe(await ada.run('replay', id, '--at', '2'))

  const file = join(ada.home, 'record.json')
  const record = await app.matches.record(id)
  writeFileSync(file, JSON.stringify(record))
  const offline = person()
  expect(await offline.run('replay', file)).toBe(whole)
  expect(await offline.run('replay', file, '--at', '1', '--advice')).toMatch(
    /^[^\n]+1 of .*The expert would play: [^\n]+\n\n$/s,
  )
  expect(await offline.attempt('replay', file, '--at', '99')).toMatchObject({ code: 2 })

  const driver = [
    'python3',
    'test/e2e/support/terminal.py',
    '["", "back", "expert", "x", "3", "quit"]',
    process.execPath,
    'dist/cli.js',
  ]
  const { code, stdout } = await postcard(['replay', file], {}, driver).exit
  expect([code, stdout.match(/position \d|expert would|Enter steps/g).join()]).toEqual([
    0,
    'Enter steps,position 1,position 2,position 1,expert would,Enter steps,position 3',
  ])

  writeFileSync(file, JSON.stringify({ ...record, moves: record.moves.slice(1) }))
  expect(await offline.attempt('replay', file)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/failed the \w+ check/),
  })
})

test('rules lists the games and gives one’s rules; a token is made, listed and revoked', async () => {
  const { ada, id } = await startTable()
  expect(await ada.run('rules')).toContain('royal-towers  Royal Towers, for 2 seats')
  expect(await ada.run('rules', 'royal-towers')).toMatch(/^# Royal Towers\n/)
  const made = await ada.json('tokens', 'add', 'Onlooker', '--scope', 'read', '--match', id)
  expect(await ada.run('tokens')).toContain(`${made.id}  Onlooker: read, for ${id.slice(0, 8)}`)
  await ada.run('tokens', 'revoke', made.id)
  expect(await ada.run('tokens')).not.toContain(made.id)
})
