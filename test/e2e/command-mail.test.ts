import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { mailboxAt, newRelay, serveWithMail } from './support/mail.ts'
import { person } from './support/person.ts'

test('an address is given and confirmed, and its mail is set up, from the terminal', async () => {
  const [server, ada] = [await serveWithMail(await newRelay()), person()]
  await ada.run('signup', 'Ada', '--server', server.url)
  expect(await ada.run('mail')).toContain('You have given no address.')

  const flags = ['--send', 'digest', '--play-by-mail', '--time-zone', 'Europe/Paris', '--quiet', '22:00-08:00']
  expect(await ada.run('mail', 'ada@example.org', ...flags)).toContain('To confirm ada@example.org')
  const { link } = await mailboxAt(server.relay, 'ada@example.org').next()
  await new Postcard({ url: server.url }).mail.confirm(link.split('#')[1])
  expect(await ada.run('mail')).toBe(
    'Your address is ada@example.org.\nMail is sent once a day, and play by mail is on.\nYour time zone is Europe/Paris, with quiet from 22:00 to 08:00.\n',
  )

  expect((await ada.attempt('mail', '--quiet', 'night')).stderr).toContain('Must be a time from 00:00 to 23:59.')
  expect(await ada.json('mail', '--remove', '--no-play-by-mail', '--quiet', 'off')).toMatchObject({
    email: null,
    mail: 'digest',
    playByMail: false,
    quietHours: null,
  })
})
