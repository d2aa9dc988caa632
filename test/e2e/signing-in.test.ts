import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { person } from './support/person.ts'
import { serve } from './support/server.ts'

const APP = { clientId: 'Card clock', redirectUri: 'com.example.clock:/back', scope: 'play' } as const

test('a code from one terminal signs in another, once, however it is typed', async () => {
  const [{ url }, ada, laptop, desktop] = [await serve(), person(), person(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  const { code } = await ada.json('code')
  expect(await ada.attempt('login', code)).toMatchObject({ code: 1, stderr: expect.stringContaining('--replace') })
  expect(await laptop.run('login', ...code.toLowerCase().split('-'), '--server', url)).toContain('You are Ada')
  expect(await laptop.run('tokens')).toMatch(/Terminal on .*: full, .*last used .*this device/)
  expect(await desktop.attempt('login', code, '--server', url)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('That code is wrong, used'),
  })
  expect(await desktop.attempt('login', code.slice(1), '--server', url)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('12 letters and digits'),
  })
  expect(await desktop.run('login', (await ada.json('code')).url)).toContain(`You are Ada on ${url}`)
})

test('logout revokes the saved token, but keeps a last way in', async () => {
  const [{ url }, ada, laptop] = [await serve(), person(), person()]
  await ada.run('signup', 'Ada', '--server', url)
  expect(await ada.attempt('logout')).toMatchObject({ code: 1, stderr: expect.stringContaining('last way in') })
  await laptop.run('login', (await ada.json('code')).url)
  expect(await laptop.json('tokens')).toHaveLength(2)
  await ada.run('logout')
  expect(JSON.parse(readFileSync(ada.config, 'utf8')).tokens).toEqual({})
  expect(await laptop.json('tokens')).toMatchObject([{ current: true, fromSignIn: true }])
})

test('the typed client signs an app in, and takes no answer that is not its own', async () => {
  const app = new Postcard({ url: (await serve()).url })
  const ada = app.withToken((await app.signUp('Ada')).token)
  const { url, pending } = await app.oauth.begin(APP)
  const query = new URL(url).search.slice(1)
  const answer = (await ada.oauth.consent(query)).url
  for (const [returnedTo, code] of [
    [answer.replace('state=', 'state=x'), 'wrong_state'],
    [answer.replace('iss=http', 'iss=https'), 'wrong_issuer'],
    [(await app.oauth.preview(query)).refusalUrl, 'access_denied'],
  ])
    await expect(app.oauth.finish(pending, returnedTo)).rejects.toMatchObject({ name: 'OAuthError', code })
  const { token, scope } = await app.oauth.finish(pending, answer)
  expect([scope, (await app.withToken(token).me()).name]).toEqual(['play', 'Ada'])
  await expect(app.oauth.finish(pending, answer)).rejects.toMatchObject({ code: 'invalid_grant' })
})
