import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { serve } from '../e2e/support/server.ts'
import { button, holdRequests, loseAnswers, shows } from './match-support.ts'
import { field } from './sign-in-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const press = (page, name) => button(page, name).click()

async function ask(server) {
  const { oauth } = new Postcard({ url: server.url })
  const pending = await oauth.beginDevice({ clientId: '<b>Club bot</b>', scope: 'play' })
  return { ...pending, finish: () => oauth.finishDevice({ ...pending, intervalSeconds: 0 }) }
}

test('a code is typed, outlasts a detour to sign in, and lets the app in only after the warning', async () => {
  const server = await serve()
  const [ada, asked] = [await newPlayer(server, 'Ada'), await ask(server)]
  const page = await visit(server, asked.url)
  await field(page, 'The app’s code').fill('BDF-GHJ-KLM-NPQ')
  await press(page, 'Continue')
  await shows(page, 'That code is wrong, used or too old')
  await checkScreen(page, 'device-code')
  await field(page, 'The app’s code').fill(asked.userCode.toLowerCase().replaceAll('-', ' '))
  await press(page, 'Continue')
  await shows(page, 'It calls itself “<b>Club bot</b>”')
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click()
  await field(page, 'Sign-in code').fill((await ada.client.signIn.createCode()).code)
  await press(page, 'Sign in')
  for (const text of ['Not you?', 'would let them into your account', asked.userCode, 'resign every match'])
    await shows(page, text)
  await checkScreen(page, 'device-consent')
  await press(page, 'Allow')
  await shows(page, 'The app is let in')
  expect(await asked.finish()).toMatchObject({ player: ada.id, scope: 'play' })
})

test('from a link, Deny stands though Allow was on its way, and a newcomer can sign up to allow', async () => {
  const server = await serve()
  const [ada, first, second] = [await newPlayer(server, 'Ada'), await ask(server), await ask(server)]
  const page = await visit(server, first.urlWithCode, { token: ada.token })
  const release = await holdRequests(page, '**/me/device-consents')
  await press(page, 'Allow')
  await press(page, 'Deny')
  await shows(page, 'The app is turned down')
  release('continue')
  await expect(first.finish()).rejects.toMatchObject({ code: 'access_denied' })

  const newcomer = await visit(server, second.urlWithCode)
  await field(newcomer, 'Your name').fill('Bo')
  await press(newcomer, 'Allow')
  await shows(newcomer, 'The app is let in')
  const { token } = await second.finish()
  expect((await ada.client.withToken(token).me()).name).toBe('Bo')
})

test('a code that is typed offline is looked up later, and Allow outlasts a lost answer', async () => {
  const server = await serve()
  const [ada, asked] = [await newPlayer(server, 'Ada'), await ask(server)]
  const page = await visit(server, asked.url, { token: ada.token })
  await field(page, 'The app’s code').fill(asked.userCode)
  await page.context().setOffline(true)
  await press(page, 'Continue')
  await shows(page, 'Could not fetch what the app asks for. Trying again…')
  await loseAnswers(page, '**/me/device-consents')
  await page.context().setOffline(false)
  await press(page, 'Allow')
  await shows(page, 'The server cannot be reached.')
  expect(await asked.finish()).toMatchObject({ player: ada.id })
  await page.unrouteAll()
  await press(page, 'Allow')
  await shows(page, 'The app is let in')
  expect(await ada.client.tokens().all()).toHaveLength(2)
})
