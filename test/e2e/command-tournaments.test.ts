import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { person } from './support/person.ts'
import { serve } from './support/server.ts'

test('a tournament is made, joined by its link, played and read with the command', async () => {
  const { url } = await serve({ flags: ['--no-rate-limits'] })
  const [ada, bo, cy] = [person(), person(), person()]
  await Promise.all(
    Object.entries({ Ada: ada, Bo: bo, Cy: cy }).map(([name, who]) => who.run('signup', name, '--server', url)),
  )
  const made = await ada.run('tournament', 'create', 'kings-corners', 'Winter cup', '--rounds', '2', '--clock', '2h')
  const [link, short] = made.match(/http\S+\/t\/(t_.{6})\S+/)
  expect((await bo.attempt('join', link)).stderr).toContain('postcard tournament join')
  await Promise.all([bo, cy].map((who) => who.run('tournament', 'join', link)))
  await ada.run('tournament', 'withdraw', short, 'cy')
  expect(await ada.run('tournament', 'start', short)).toContain('It has 1 of the 2 rounds planned')

  const [match] = (await bo.run('tournament', 'pairings', short)).match(/m_\S+/)
  expect(await bo.run('show', match)).toContain('Winter cup')
  expect(await bo.run('inbox')).toContain('Winter cup')
  await bo.run('export', `${bo.home}/account.json`)
  expect(JSON.parse(readFileSync(`${bo.home}/account.json`, 'utf8')).tournaments).toMatchObject([{ joined: true }])
  await bo.run('tournament', 'leave', short)
  await expect.poll(() => ada.run('tournament', 'list')).toBe(`${short}  Winter cup (kings-corners, swiss): finished\n`)
  expect(await ada.run('tournament', 'show', short)).toMatch(/1 +2 +0 +1 +Ada\n +2 +0 +2 +1 +Bo \(withdrawn\)\n$/)
})
