import jsQR from 'jsqr'
import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { action, button, FIXED_DEAL, loseAnswers, shows } from './match-support.ts'
import { addAuthenticator, answering, field, serveByName, tokenOn } from './sign-in-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

const press = (page, name) => button(page, name).click()
const signOut = (page, answer) => answering(page, answer, () => press(page, 'Sign out'))
const signedOut = (page) => page.getByRole('heading', { name: 'Card games, by post' }).waitFor()
const listed = (page, name) => page.getByRole('region', { name, exact: true }).getByRole('listitem').allTextContents()
const namesOfTokens = async (client) => (await client.tokens().all()).map(({ name }) => name)
const CHROME = expect.stringMatching(/^Chrom\w+ on \w+/)

async function withAda(start = serve) {
  const server = await start()
  return { server, ada: await newPlayer(server, 'Ada') }
}

/** What a camera would read from the screen. */
async function scan(page, picture) {
  const png = (await picture.screenshot()).toString('base64')
  const { pixels, width, height } = await page.evaluate(`(async () => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob('${png}'), (byte) => byte.charCodeAt(0))]))
    const { width, height } = image
    const canvas = new OffscreenCanvas(width, height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height }
  })()`)
  return jsQR(Uint8ClampedArray.from(pixels), width, height, { inversionAttempts: 'dontInvert' })?.data
}

test('a player who took the offer of a passkey gets back to their seat after their storage is wiped', async () => {
  const { server, ada } = await withAda(serveByName)
  const practice = { ...FIXED_DEAL.practice, firstSeat: 1 }
  const { id, invite } = await ada.client.matches.create({ ...FIXED_DEAL, practice })
  const page = await visit(server, invite.url)
  await addAuthenticator(page)
  await field(page, 'Your name').fill('Bo')
  await press(page, 'Take a seat')
  await shows(page, 'Keep your seat')
  await checkScreen(page, 'passkey-offer')
  await loseAnswers(page, '**/me/passkeys', { times: 1 })
  await press(page, 'Add a passkey')
  await shows(page, 'Your passkey is saved.')
  const lost = await tokenOn(page)

  await page.evaluate('localStorage.clear()')
  await page.goto(`/m/${id}`)
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click()
  await button(page, 'Use a passkey').waitFor()
  await checkScreen(page, 'sign-in')
  await press(page, 'Use a passkey')
  await shows(page, 'You are signed in as Bo.')
  await action(page, 'end').waitFor()
  expect(new URL(page.url()).pathname).toBe(`/m/${id}`)
  expect(await tokenOn(page)).not.toBe(lost)
  await expect.poll(() => page.evaluate("localStorage.getItem('postcard:passkey-offered')")).not.toBeNull()
  expect(await page.getByText('Keep your seat').count()).toBe(0)
})

test('a passkey is offered once, and only at a table with another person', async () => {
  const { server, ada } = await withAda(serveByName)
  const bo = await newPlayer(server, 'Bo')
  const solo = await ada.client.matches.create({ ...FIXED_DEAL, bots: ['standard'] })
  const { id, invite } = await ada.client.matches.create(FIXED_DEAL)
  const page = await visit(server, `/m/${solo.id}`, ada)
  const isOfferFetched = async () => {
    await page.waitForLoadState('networkidle')
    return page.evaluate("performance.getEntriesByType('resource').some(({ name }) => name.includes('passkey-offer'))")
  }
  await action(page, 'end').waitFor()
  expect(await isOfferFetched()).toBe(false)
  await page.goto(`/m/${id}`)
  await shows(page, 'Open seat')
  expect(await isOfferFetched()).toBe(false)
  await bo.client.matches.join(id, { invite: invite.code })
  await press(page, 'No thanks')
  expect(await isOfferFetched()).toBe(true)
  await page.reload()
  await action(page, 'end').waitFor()
  expect(await isOfferFetched()).toBe(false)
})

test('Settings adds and removes a passkey, with which the only device may sign out', async () => {
  const { server, ada } = await withAda(serveByName)
  const page = await visit(server, '/settings', ada)
  await addAuthenticator(page)
  await press(page, 'Add a passkey')
  await shows(page, 'Your passkey is saved.')
  await press(page, 'Add a passkey')
  await shows(page, 'This device already has a passkey of yours.')
  expect(await listed(page, 'Passkeys')).toEqual([CHROME])
  expect(await signOut(page, 'accept')).toContain('you will need your passkey, if you still have it.')
  await signedOut(page)
  await expect(ada.client.me()).rejects.toMatchObject({ code: 'unauthenticated' })

  await page.getByRole('link', { name: 'Sign in' }).first().click()
  await press(page, 'Use a passkey')
  await page.getByRole('link', { name: 'Settings' }).first().click()
  await answering(page, 'accept', () => page.getByRole('button', { name: 'Remove the passkey' }).click())
  await expect.poll(() => listed(page, 'Passkeys')).toEqual([])
  await page.goto('/sign-in')
  await press(page, 'Use a passkey')
  await shows(page, 'That passkey is not known here.')
})

test('a scanned code signs in one other device, at a tap, and Settings lists devices apart from apps', async () => {
  const { server, ada } = await withAda()
  await ada.client.createToken({ name: '<b>Widget</b>', scope: 'read' })
  const phone = await visit(server, '/settings', { token: ada.token, colorScheme: 'dark' })
  await phone.route('**/sign-in-codes', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), url: 'https://elsewhere.example/sign-in#' } }),
  )
  await press(phone, 'Sign in another device')
  const code = await field(phone, 'Your code').inputValue()
  const link = await scan(phone, phone.getByRole('img', { name: 'The code, to scan' }))
  expect(link).toBe(`${server.url}/sign-in#${code}`)
  await checkScreen(phone, 'one-time-code')

  const laptop = await visit(server, link)
  await shows(laptop, 'Your link has filled this in.')
  expect([laptop.url(), await tokenOn(laptop)]).toEqual([`${server.url}/sign-in`, null])
  await button(laptop, 'Sign in').dblclick()
  await shows(laptop, 'You are signed in as Ada.')
  await shows(phone, / is signed in\./)
  expect(await field(phone, 'Your code').count()).toBe(0)
  await expect.poll(() => listed(phone, 'Devices')).toEqual(['Where you signed up this device last used today', CHROME])
  expect(await listed(phone, 'Apps')).toEqual([
    expect.stringMatching(/^<b>Widget<.b> +See my games · no use on record/),
  ])

  const third = await visit(server, link)
  await press(third, 'Sign in')
  await shows(third, 'That code is wrong, used')
})

test('a typed code is read in any case and grouping, and a lost answer is cured by a new one', async () => {
  const { server, ada } = await withAda()
  const page = await visit(server, '/sign-in')
  async function type(text, answer) {
    await field(page, 'Sign-in code').fill(text)
    await press(page, 'Sign in')
    await shows(page, answer)
  }
  await type('7KQ2-M9XD', 'which has 12 letters and digits')
  await type('pc_cutShort', 'That token does not work.')
  await loseAnswers(page, '**/v1/sign-in/code', { times: 1 })
  await type((await ada.client.signIn.createCode()).code, 'The server cannot be reached.')
  const { code } = await ada.client.signIn.createCode()
  await type(` ${code.toLowerCase().replaceAll('-', ' ')} `, 'You are signed in as Ada.')
})

test('a token signs in when pasted but not as a link, and neither signing out nor revoking it loses the account unwarned', async () => {
  const { server, ada } = await withAda()
  const old = await ada.client.createToken({ name: 'Spare', scope: 'full' })
  const laptop = await visit(server, `/sign-in#${old.token}`)
  await shows(laptop, 'Your link holds no sign-in code.')
  await field(laptop, 'Sign-in code').fill(laptop.url())
  await press(laptop, 'Sign in')
  await shows(laptop, 'That does not work as a code')
  await field(laptop, 'Sign-in code').fill(old.token)
  await press(laptop, 'Sign in')
  await shows(laptop, 'You are signed in as Ada.')
  const onLaptop = ada.client.withToken(await tokenOn(laptop))
  await laptop.getByRole('link', { name: 'Settings' }).first().click()
  await button(laptop, 'Revoke Spare').waitFor()

  const phone = await visit(server, '/settings', ada)
  expect(await signOut(phone, 'accept')).toMatch(
    /if it is still signed in: Spare .*, Chrom.* Otherwise your account is lost/,
  )
  await signedOut(phone)
  await answering(laptop, 'accept', () => press(laptop, 'Revoke Spare'))
  await expect.poll(() => namesOfTokens(onLaptop)).toEqual([CHROME])

  await expect.poll(() => listed(laptop, 'Devices')).toHaveLength(1)
  expect(await signOut(laptop, 'dismiss')).toContain('This device is your last way in')
  expect(await tokenOn(laptop)).not.toBeNull()
  await signOut(laptop, 'accept')
  await signedOut(laptop)
  expect(await tokenOn(laptop)).toBeNull()
})

test('signing in asks before it replaces an account, and leaves no spare token', async () => {
  const { server, ada } = await withAda()
  const bo = await newPlayer(server, 'Bo')
  const page = await visit(server, '/', bo)
  await page.getByRole('link', { name: 'Sign in to another account' }).click()
  await shows(page, 'This device is signed in as Bo.')
  await checkScreen(page, 'sign-in-again')
  async function useCode() {
    await field(page, 'Sign-in code').fill((await ada.client.signIn.createCode()).url)
    await press(page, 'Sign in')
  }
  expect(await answering(page, 'dismiss', useCode)).toMatch(/^Sign in as Ada, in place of Bo\?.*last way in/)
  await expect.poll(() => namesOfTokens(ada.client)).toEqual(['First token'])
  expect(await tokenOn(page)).toBe(bo.token)
  await page.locator('[aria-busy="true"]').waitFor({ state: 'detached' })
  await answering(page, 'accept', useCode)
  await shows(page, 'You are signed in as Ada.')

  const token = await tokenOn(page)
  await page.goto('/sign-in')
  await useCode()
  await shows(page, 'You are signed in as Ada.')
  expect([await tokenOn(page), await namesOfTokens(ada.client)]).toEqual([token, ['First token', CHROME]])
})
