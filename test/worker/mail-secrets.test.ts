import { expect, test } from 'vitest'
import { keenReply } from '../support/mail-programs.ts'
import { nobody, ok } from './support/api.ts'
import { answer, mailedMatch, useMail } from './support/mail.ts'
import { FIXED_DEAL, keenMove } from './support/matches.ts'
import { stopTheClock } from './support/objects.ts'

stopTheClock()
useMail()

const SUITS = { '♣': 'C', '♦': 'D', '♥': 'H', '♠': 'S' }

/** Every card that a mail names or draws. An id in a link may spell one, and what could steal a tower follows from the table. */
function cardsIn({ subject, text, html }) {
  const all = [subject, text, html.replaceAll('<br>', '')].join(' ').replace(/https:\S+|can be stolen with[\w ]+/g, '')
  const spelt = all.replace(/[♣♦♥♠]/g, (pip) => SUITS[pip]).replaceAll('%20', ' ')
  return new Set(spelt.match(/\b(10|[2-9AJQK])[CDHS]\b/g))
}

test.for([
  ['kings-corners', { maxDeals: 1 }, false],
  ['kings-corners', { maxDeals: 1 }, true],
  ['royal-towers', { maxTurns: 10 }, false],
  ['royal-towers', { maxTurns: 10 }, true],
])('a mail of %s %j with playByMail %s holds only what its reader may see', async ([game, options, playByMail]) => {
  const match = { game, options, visibility: 'public', practice: { seed: 'secrets', firstSeat: 0 } }
  const { players, mailboxes, path, settle } = await mailedMatch({ playByMail }, match)
  let read = 0
  for (let step = 0; step < 20; step++) {
    const { turn } = await ok(players[0].get(path))
    if (!turn) break
    const [reader, mails] = [players[turn.seat], await mailboxes[turn.seat].unread()]
    const viewer = playByMail ? reader : nobody
    const seen = [await ok(viewer.get(path)), await ok(viewer.get(`${path}/events?limit=200`))]
    const known = new Set(JSON.stringify(seen).match(/(?<=")(10|[2-9AJQK])[CDHS](?=")/g))
    const own = await ok(reader.get(path))
    for (const mail of mails) {
      const shown = cardsIn(mail)
      expect([...shown.difference(known)]).toEqual([])
      expect(own.you.hand.every((card) => shown.has(card))).toBe(playByMail)
      read += 1
    }
    if (playByMail) await answer(mails.at(-1), keenReply(mails.at(-1), step))
    else await ok(reader.post(`${path}/moves`, keenMove(own)))
    await settle()
  }
  expect(read).toBeGreaterThan(3)
})

test('a refused reply does not say where a card is', async () => {
  const { adas } = await mailedMatch({ playByMail: true })
  const [mail, reasons] = [await adas.next(), []]
  for (const card of ['9D', '5S']) {
    await answer(mail, `play ${card} N`)
    reasons.push((await adas.next()).text.replace(card, 'the card'))
  }
  expect(reasons[0]).toBe(reasons[1])
})

test('a name and a title stay text, in the headers and in the HTML', async () => {
  const [name, title] = ['<a href=//x.test>Bo</a>" =?utf-8?q?=0A?=', '</title><script>é</script>']
  const { adas } = await mailedMatch({ playByMail: true }, { ...FIXED_DEAL, title }, ['Ada', name])
  const { subject, html, text } = await adas.next()
  expect(subject).toBe(`Your turn: Kings Corners (${title}) with ${name}`)
  expect(text).toContain(name)
  expect(html).toContain('&lt;a href=//x.test&gt;Bo&lt;/a&gt;&quot;')
  expect(html).not.toMatch(/<script|<a href=\/\//)
})
