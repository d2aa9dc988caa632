import { expect, test } from 'vitest'
import { button, shows, sitDown } from './match-support.ts'

const ENTROPY = expect.stringMatching(/^\w{32}$/)
// A bot that goes out on its first turn does not end such a match.
const UNFIXED = { game: 'kings-corners', options: { target: 500 } }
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

test('someone who left a three-seat rematch can offer another, and asking again accepts nothing unseen', async () => {
  const { ada, bo, cy, id, page } = await sitDown({ settings: UNFIXED, names: ['Ada', 'Bo', 'Cy'] })
  for (const { client } of [bo, cy]) await client.matches.resign(id)
  const latest = async () => bo.client.matches.get((await bo.client.matches.get(id)).rematch)
  const crossWith = (first) => page.route('**/rematch', (route) => first().then(() => route.continue()), { times: 1 })

  await crossWith(() => bo.client.matches.rematch(id))
  await button(page, 'Rematch').click()
  await shows(page, 'Waiting for Cy to accept.')
  const left = await latest()
  await button(page, 'Leave the match').click()
  await page.waitForURL('/')

  // The others' rematch goes on waiting, with no seat for Ada.
  await page.goto(`/m/${id}`)
  await button(page, 'Offer another rematch').click()
  await shows(page, 'Waiting for Bo and Cy to accept.')
  expect([left.id, id]).not.toContain(idOn(page))
  await bo.client.matches.leave(idOn(page))

  await crossWith(() => bo.client.matches.rematch(id, { again: true }))
  await button(page, 'Offer another rematch').click()
  await button(page, 'Accept').waitFor()
  expect(await latest()).toMatchObject({ host: 1, seats: [{ player: ada.id, kind: 'reserved' }, {}, {}] })
})

test('a rematch that both ask for at once is dealt with entropy', async () => {
  const { bo, id, page } = await sitDown({ settings: UNFIXED })
  await bo.client.matches.resign(id)
  await page.route('**/rematch', (route) => bo.client.matches.rematch(id).then(() => route.continue()))
  await button(page, 'Rematch').click()
  await page.waitForURL((url) => !url.href.includes(id))
  expect((await bo.client.matches.get(idOn(page))).fairness.entropy).toEqual([ENTROPY, ''])
})
