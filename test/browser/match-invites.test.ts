import { expect, test } from 'vitest'
import { serve } from '../e2e/support/server.ts'
import { button, shows, sitDown } from './match-support.ts'
import { checkScreen, newPlayer, visit } from './support.ts'

async function invitation(game = 'royal-towers') {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  return { server, ada, ...(await ada.client.matches.create({ game })) }
}

test('both people add entropy by way of the page, and autoForced is offered on joining', async () => {
  const { server, ada, id, invite } = await invitation('kings-corners')
  const host = await visit(server, '/', { token: ada.token })
  await Promise.all([host.waitForResponse(/\/join$/), host.goto(`/m/${id}`)])
  const guest = await visit(server, invite.url)
  await guest.getByLabel('Your name').fill('Bo')
  await guest.getByLabel('Pass for me').check()
  const [settings] = await Promise.all([guest.waitForResponse(/\/seat$/), button(guest, 'Take a seat').click()])
  expect(await settings.json()).toMatchObject({
    you: { autoForced: true },
    fairness: { entropy: Array(2).fill(expect.stringMatching(/^\w{32}$/)) },
  })
})

test('whoever opens an invite late is told why they only watch', async () => {
  const { server, invite } = await sitDown()
  const late = await visit(server, invite.url)
  await shows(late, 'Every seat is taken and play has begun, so you are only watching.')
  await checkScreen(late, 'late-invite')
})

test('whoever loses the last seat is told so', async () => {
  const { server, id, invite } = await invitation()
  const bo = await newPlayer(server, 'Bo')
  const slow = await visit(server, invite.url)
  await slow.route('**/join', (route) =>
    bo.client.matches.join(id, { invite: invite.code }).then(() => route.continue()),
  )
  await slow.getByLabel('Your name').fill('Cy')
  await button(slow, 'Take a seat').click()
  await shows(slow, 'The last seat went just before you could take it, so you are only watching.')
})

test('the host’s address is the invite link', async () => {
  const { server, ada, id, invite } = await invitation()
  const host = await visit(server, `/m/${id}`, { token: ada.token })
  await expect.poll(() => host.url()).toBe(invite.url)
})

test('an invitation tells its length and its fixed deal, and links are the page’s own', async () => {
  const server = await serve()
  const ada = await newPlayer(server, 'Ada')
  const settings = { game: 'kings-corners', visibility: 'public', options: { maxDeals: 3 }, practice: { seed: 'a' } }
  const { id, invite, watch } = await ada.client.matches.create(settings)
  const host = await visit(server, '/', ada)
  await host.route(`**/v1/matches/${id}`, async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replaceAll(server.url, 'http://behind.invalid') })
  })
  await host.goto(`/m/${id}`)
  await host.getByText('Let others watch').click()
  expect(await host.getByLabel('invite link').inputValue()).toBe(invite.url)
  expect(await host.getByLabel('Link for watchers').inputValue()).toBe(watch.url)
  await shows(host, 'anyone can take an open seat from the lobby')
  await host.unrouteAll({ behavior: 'ignoreErrors' })

  const guest = await visit(server, watch.url)
  await shows(guest, 'This link is for watching.')
  expect(await button(guest, 'Take a seat').count()).toBe(0)
  await guest.goto(invite.url)
  await button(guest, 'Take a seat').waitFor()
  await shows(guest, 'The match is up to 3 deals, and ends once someone has 25 points.')
  await shows(guest, 'The host has fixed the deal')
  await checkScreen(guest, 'fixed-invitation')
  await guest.goto(`/m/${id}#${'x'.repeat(3000)}`)
  await shows(guest, 'Open the whole invite link')
})

test('an organiser is told who declined, a freed player is told, and a cancelled match says why', async () => {
  const server = await serve()
  const [ada, bo, cy, di] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di'].map((name) => newPlayer(server, name)))
  const { id } = await ada.client.matches.create({
    game: 'kings-corners',
    seats: 3,
    organise: true,
    players: [bo.id, cy.id, di.id],
  })
  const [organiser, guest] = [await visit(server, `/m/${id}`, ada), await visit(server, `/m/${id}`, cy)]
  organiser.on('dialog', (dialog) => dialog.accept())
  await bo.client.matches.leave(id)
  await shows(organiser, 'Bo declined their seat.')

  await button(guest, 'Accept').waitFor()
  const [freeing] = await Promise.all([
    organiser.waitForRequest(/\/seats\//),
    button(organiser, 'Free seat of Cy').click(),
  ])
  expect(new URL(freeing.url()).searchParams.get('player')).toBe(cy.id)
  await shows(guest, 'Your seat was freed')

  const other = await visit(server, `/m/${id}`, di)
  await button(organiser, 'Cancel the match').click()
  await shows(other, 'The match was cancelled by its host.')
  await other.waitForLoadState('networkidle')
  expect(await other.getByText(/rematch|again/i).count()).toBe(0)
})

test('a link that is corrected in the same tab replaces the error', async () => {
  const { server, invite } = await invitation()
  const guest = await visit(server, invite.url.slice(0, -3))
  await shows(guest, 'This match cannot be shown')
  await guest.goto(invite.url)
  await shows(guest, 'Ada invites you')
})
