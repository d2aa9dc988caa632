import { expect, test } from 'vitest'
import { htmlOf } from '../../src/mail/layout.ts'
import { digestMail } from '../../src/mail/match-mails.ts'
import { INBOUND_SECRET, matchBetween, newRelay, playerWithMail, serveWithMail } from '../e2e/support/mail.ts'
import { GAMES } from '../games/catalogues.ts'
import { keenReply, openMail, replyTo } from '../support/mail-programs.ts'
import { checkScreen, visit } from './support.ts'

/** Shows a mail's HTML with no policy in its way, so that the visit would notice anything that it fetched. */
async function checkMail(server, { html }, name) {
  const page = await visit(server, 'about:blank')
  await page.setContent(html)
  await checkScreen(page, `letter-${name}`)
  return page
}

const reply = (server, mail, own) =>
  fetch(`${server.url}/v1/mail/inbound`, {
    method: 'POST',
    headers: { authorization: `Bearer ${INBOUND_SECRET}` },
    body: replyTo(mail, own),
  })

test.for(['kings-corners', 'royal-towers'])('the mails of %s fit a phone, and fetch nothing', async (game) => {
  const server = await serveWithMail(await newRelay())
  const players = await Promise.all(['Ada', 'Bo'].map((name) => playerWithMail(server, name, { playByMail: true })))
  const id = await matchBetween(...players, { game, practice: { seed: 'looks', firstSeat: 0 } })
  async function nextMail() {
    await expect.poll(() => players.some(({ mailbox }) => mailbox.hasUnread()), { timeout: 20_000 }).toBe(true)
    return players.find(({ mailbox }) => mailbox.hasUnread()).mailbox.next()
  }
  let mail = await nextMail()
  for (let count = 0; count < 10 || !mail.subject.startsWith('Your turn:'); count++) {
    await reply(server, mail, keenReply(mail, count))
    mail = await nextMail()
  }
  const page = await checkMail(server, mail, game)
  const firstMove = new URL(await page.locator('a[href^="mailto:"]').first().getAttribute('href'))
  expect([decodeURIComponent(firstMove.pathname), firstMove.searchParams.get('body')]).toEqual([
    mail.replyTo,
    mail.moves[0],
  ])

  await reply(server, mail, 'shuffle')
  await checkMail(server, await nextMail(), `${game}-refused`)
  await players[1].client.matches.resign(id)
  await checkMail(server, await players[0].mailbox.next(), `${game}-over`)
})

test('the mails about an account fit a phone, and a name in them stays text', async () => {
  const server = await serveWithMail(await newRelay())
  const { client, mailbox } = await playerWithMail(server, 'Ada')
  await checkMail(server, await openMail(server.relay.mails[0].raw), 'confirm')
  const name = '<img/src=x><b>WWWWWWWWWWWWWWWWWWWWWWWWWW'
  await client.updateMe({ name })
  await client.signIn.byEmail(mailbox.address)
  const page = await checkMail(server, await mailbox.next(), 'sign-in')
  expect(await page.locator('body').innerText()).toContain(name)
})

test('an invitation and a digest fit a phone', async () => {
  const server = await serveWithMail(await newRelay())
  const [ada, bo] = [await playerWithMail(server, 'Ada'), await playerWithMail(server, 'Bo')]
  await bo.client.matches.create({ game: 'royal-towers', players: [ada.id], title: 'Sundays' })
  await checkMail(server, await ada.mailbox.next(), 'invitation')
  await matchBetween(ada, bo, { game: 'kings-corners', practice: { firstSeat: 0 } })
  await ada.mailbox.next()
  // The server would send it only at eight in the morning.
  const waiting = (await ada.client.inbox().all()).map(({ seat, needs, ...summary }) => ({ seat, needs, summary }))
  const digest = digestMail(waiting, { origin: server.url, timeZone: 'Europe/Paris', games: GAMES })
  const page = await checkMail(server, { html: htmlOf(digest, []) }, 'digest')
  expect(await page.getByRole('link').count()).toBe(2)
})
