import { expect, test } from 'vitest'
import { button, shows, sitDown } from './match-support.ts'

const ENTROPY = expect.stringMatching(/^\w{32}$/)
const UNFIXED = { game: 'kings-corners', options: { maxDeals: 1 } }
const idOn = (page) => new URL(page.url()).pathname.split('/')[2]
const anyRematch = (page) => page.getByRole('button', { name: /rematch/i })

test('a rematch against bots has the same settings, and the player’s entropy', async () => {
  const { ada, id, page } = await sitDown({
    settings: { ...UNFIXED, title: 'Again', bots: ['random'] },
    names: ['Ada'],
  })
  const { options, clock, seats } = await ada.client.matches.resign(id)
  await button(page, 'Rematch').click()
  await page.waitForURL((url) => !url.href.includes(id))
  const next = await ada.client.matches.get(idOn(page))
  expect(next).toMatchObject({
    status: 'active',
    title: 'Again',
    options,
    clock,
    seats: [{ player: ada.id }, seats[1]],
  })
  expect(next.fairness.entropy[0]).toEqual(ENTROPY)
})

test('an old declined rematch shows the latest offer, and none is made to a deleted account', async () => {
  const { ada, bo, id, page } = await sitDown({ settings: UNFIXED })
  await bo.client.matches.resign(id)
  const declined = await ada.client.matches.rematch(id)
  await bo.client.matches.leave(declined.id)
  await page.goto(`/m/${declined.id}`)
  await button(page, 'Offer another rematch').waitFor()

  const second = await bo.client.matches.rematch(id, { again: true })
  await shows(page, 'Bo wants a rematch.')
  await button(page, 'Join the rematch').waitFor()
  await ada.client.matches.join(second.id)
  await bo.client.matches.resign(second.id)
  await shows(page, 'A rematch has been played since.')
  await button(page, 'Go to the rematch').click()
  await button(page, 'Rematch').waitFor()
  expect(idOn(page)).toBe(second.id)

  await bo.client.deleteMe()
  await shows(page, 'Former player')
  await anyRematch(page).waitFor({ state: 'detached' })
})
