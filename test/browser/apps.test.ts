import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import * as openid from 'openid-client'
import { expect, onTestFinished, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { serve } from '../e2e/support/server.ts'
import { button, FIXED_DEAL, holdRequests, shows } from './match-support.ts'
import { answering, field, tokenOn } from './sign-in-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const press = (page, name) => button(page, name).click()

/** Another origin, which serves one page and notes its requests. */
async function serveApp(html = '<p>Back at the app</p>') {
  const requests = []
  const site = createServer((request, response) => {
    requests.push({ url: request.url, referrer: request.headers.referer })
    response.writeHead(200, { 'content-type': 'text/html' }).end(html)
  })
  await once(site.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void site.close().closeAllConnections())
  const host = `127.0.0.1:${site.address().port}`
  return { host, url: `http://${host}/`, requests }
}

/** Opens the consent page for a new app. `token` is the browser's. */
async function ask(server, { token, ...asks } = {}) {
  const app = await serveApp()
  const { oauth } = new Postcard({ url: server.url })
  const { url, pending } = await oauth.begin({ clientId: 'Card clock', redirectUri: app.url, ...asks })
  const page = await visit(server, url, { token, otherHost: app.host })
  async function finish() {
    await shows(page, 'Back at the app')
    return oauth.finish(pending, page.url())
  }
  return { app, page, url, finish }
}

test('openid-client signs in from discovery alone, and no secret reaches a log or a referrer', async () => {
  const [server, app] = [await serve({ env: { POSTCARD_LOG_REQUESTS: 'on' } }), await serveApp()]
  const ada = await newPlayer(server, 'Ada')
  const config = await openid.discovery(new URL(server.url), '<b>Card clock</b>', undefined, openid.None(), {
    algorithm: 'oauth2',
    execute: [openid.allowInsecureRequests],
  })
  const [pkceCodeVerifier, expectedState] = [openid.randomPKCECodeVerifier(), openid.randomState()]
  const link = openid.buildAuthorizationUrl(config, {
    redirect_uri: app.url,
    scope: 'play',
    state: expectedState,
    code_challenge: await openid.calculatePKCECodeChallenge(pkceCodeVerifier),
    code_challenge_method: 'S256',
  })
  const page = await visit(server, link.href, { otherHost: app.host })
  await page.getByRole('heading', { name: `Let ${app.host} play for you?` }).waitFor()
  await shows(page, 'It calls itself “<b>Card clock</b>”')
  await shows(page, 'resign every match')

  const { code } = await ada.client.signIn.createCode()
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click()
  await field(page, 'Sign-in code').fill(code)
  await press(page, 'Sign in')
  await shows(page, 'Not you?')
  await checkScreen(page, 'consent')
  expect(app.requests).toEqual([])
  await press(page, 'Allow')
  await shows(page, 'Back at the app')

  const returnedTo = new URL(page.url())
  const { access_token } = await openid.authorizationCodeGrant(config, returnedTo, { pkceCodeVerifier, expectedState })
  const me = () => openid.fetchProtectedResource(config, access_token, new URL('/v1/me', server.url), 'GET')
  expect((await (await me()).json()).id).toBe(ada.id)
  await openid.tokenRevocation(config, access_token)
  await expect(me()).rejects.toMatchObject({ status: 401 })

  expect(app.requests[0]).toEqual({ url: `/${returnedTo.search}`, referrer: undefined })
  const log = () => server.output.stdout + server.output.stderr
  await expect.poll(log).toContain('/oauth/revoke')
  for (const secret of [
    code,
    code.replaceAll('-', ''),
    returnedTo.searchParams.get('code'),
    access_token,
    pkceCodeVerifier,
  ])
    expect(log()).not.toContain(secret.slice(-12))
})

test('the example page, on another origin, signs in, plays a turn and signs out', async () => {
  const [server, app] = [await serve(), await serveApp(readFileSync('examples/sign-in.html', 'utf8'))]
  const [ada, bo] = [await newPlayer(server, 'Ada'), await newPlayer(server, 'Bo')]
  const { id, invite } = await ada.client.matches.create(FIXED_DEAL)
  await bo.client.matches.join(id, { invite: invite.code })
  await expect.poll(() => ada.client.inbox({ turn: 'mine' }).all()).toHaveLength(1)
  const page = await visit(server, app.url, { token: ada.token, otherHost: app.host })
  for (const [answer, result] of [
    ['Deny', 'The player said no.'],
    ['Allow', 'It is your turn.'],
  ]) {
    await page.getByLabel('Server').fill(server.url)
    await press(page, 'Sign in with Postcard')
    await press(page, answer)
    await shows(page, result)
  }
  expect(page.url()).toBe(app.url)
  await page.reload()
  await press(page, 'play 7H N')
  await button(page, 'play 7H N').waitFor({ state: 'detached' })
  await checkScreen(page, 'example-app')
  await press(page, 'end')
  await shows(page, 'Your turn is played.')
  expect((await bo.client.matches.get(id)).turn.seat).toBe(1)
  expect((await ada.client.tokens().all())[1]).toMatchObject({ app: 'One turn', name: app.host, scope: 'play' })
  await press(page, 'Sign out')
  await shows(page, 'You are signed out.')
  expect(await ada.client.tokens().all()).toHaveLength(1)
})

test('a sign-in link that opens in a new tab leaves the app’s own tab to let it in', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const { page, finish } = await ask(server)
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click()
  const tab = await page.context().newPage()
  await tab.goto((await ada.client.signIn.createCode()).url)
  await press(tab, 'Sign in')
  await shows(tab, 'To let the app in, go back to its tab.')
  expect(tab.url()).toBe(`${server.url}/`)
  await press(page, 'Allow')
  expect((await ada.client.withToken((await finish()).token).me()).id).toBe(ada.id)
})

test('a newcomer signs up on the consent page, with the server’s sign-up code', async () => {
  const server = await serve({ env: { POSTCARD_SIGNUP_CODE: 'club' } })
  const { page, finish } = await ask(server)
  await shows(page, 'It cannot move, chat or resign.')
  await field(page, 'Your name').fill('Cy')
  await press(page, 'Allow')
  await field(page, 'Sign-up code').fill('club')
  await checkScreen(page, 'consent-newcomer')
  await press(page, 'Allow')
  const { token, scope } = await finish()
  expect([scope, (await new Postcard({ url: server.url, token }).me()).name]).toEqual(['read', 'Cy'])
  await page.goto('/')
  expect(await tokenOn(page)).toMatch(/^pc_/)
})

test('Deny stands, though an earlier Allow is answered after it', async () => {
  const server = await serve()
  const { app, page } = await ask(server, { token: (await newPlayer(server, 'Ada')).token })
  const sentTo = []
  // An empty answer leaves the page standing, as an app's own scheme does.
  await page.route(`${app.url}**`, (route) => {
    sentTo.push(route.request().url())
    return route.fulfill({ status: 204 })
  })
  const release = await holdRequests(page, '**/me/consents')
  await press(page, 'Allow')
  await press(page, 'Deny')
  await expect.poll(() => sentTo).toHaveLength(1)
  release('continue')
  await (await page.waitForResponse('**/me/consents')).finished()
  await checkScreen(page, 'consent-answered')
  expect(sentTo).toEqual([expect.stringContaining('error=access_denied')])
})

test('at the limit of tokens the page asks which to revoke, and it names the one match that is asked for', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const { id } = await ada.client.matches.create({ ...FIXED_DEAL, title: 'Sunday club' })
  for (let count = 1; count < 20; count++) await ada.client.createToken({ name: `App ${count}`, scope: 'read' })
  await ada.client.signIn.withCode((await ada.client.signIn.createCode()).code, 'Laptop')
  const { page, finish } = await ask(server, { token: ada.token, scope: 'play', match: id })
  await shows(page, 'It is limited to one match: Sunday club.')
  await press(page, 'Allow')
  await button(page, 'Revoke App 7').waitFor()
  expect(await page.getByRole('button', { name: 'Revoke' }).count()).toBe(19)
  await answering(page, 'accept', () => press(page, 'Revoke App 7'))
  await button(page, 'Revoke App 7').waitFor({ state: 'detached' })
  await press(page, 'Allow')
  expect(await finish()).toMatchObject({ scope: 'play', match: id })
})

test('a faulty link goes back to its app only at a click, and not at all if its redirect is unsound', async () => {
  const server = await serve()
  const { app, page, url, finish } = await ask(server, { scope: 'full' })
  await shows(page, 'scope must be read or play.')
  await checkScreen(page, 'consent-fault')
  expect(app.requests).toEqual([])
  await press(page, `Go back to ${app.host}`)
  await expect(finish()).rejects.toMatchObject({ code: 'invalid_scope' })
  await page.goto(url.replace('redirect_uri=http', 'redirect_uri=javascript'))
  await shows(page, 'redirect_uri must be')
  expect(await page.getByRole('main').getByRole('button').count()).toBe(0)
})
