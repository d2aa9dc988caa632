import { expect, test, vi } from 'vitest'
import { HOUR, MINUTE, nextMidnight } from '../../src/protocol/durations.ts'
import { ok, request, signUp } from '../worker/support/api.ts'
import { codeIn, confirm, confirmed, EMAIL, newMailbox, useMail } from '../worker/support/mail.ts'
import { passTime, sendsDone, stopTheClock } from '../worker/support/objects.ts'

stopTheClock()
useMail()

const give = ({ token }, { address }, network) =>
  request('PUT', EMAIL, { token, body: { address }, headers: { 'cf-connecting-ip': `203.0.113.${network}` } })

test('a stranger’s three confirmations do not keep a mailbox from its owner, whose refused tries cost her nothing', async () => {
  const [mal, ada, mailbox] = [await signUp('Mal'), await signUp('Ada'), newMailbox()]
  vi.setSystemTime(nextMidnight(Date.now()))
  for (let asked = 0; asked < 3; asked++) await ok(give(mal, mailbox, 1))
  await sendsDone([mal.id])
  await mailbox.unread()
  for (let asked = 0; asked < 4; asked++) expect((await give(ada, mailbox, 1)).status).toBe(429)
  await ok(give(ada, mailbox, 2))
  await ok(confirm(codeIn(await mailbox.next())))
  expect(await ok(ada.get(EMAIL))).toMatchObject({ address: mailbox.address, confirmed: true })
})

test('many strangers together get a mailbox 24 in a day, and from the morning on each hour has one to give', async () => {
  const [mailbox, midnight, byHour] = [newMailbox(), nextMidnight(Date.now()), Array(24).fill(0)]
  let [stranger, network] = [await signUp(), 0]
  for (const hour of byHour.keys()) {
    vi.setSystemTime(midnight + hour * HOUR)
    let answer = await give(stranger, mailbox, network)
    for (; answer.status === 200 && network < 30; answer = await give(stranger, mailbox, network)) {
      await sendsDone([stranger.id])
      byHour[hour] += 1
      network += 1
      stranger = await signUp()
    }
    expect(Number(answer.headers.get('retry-after'))).toBe(Math.max(1, 6 - hour) * 3600)
  }
  expect(byHour).toEqual([6, ...Array(5).fill(0), ...Array(18).fill(1)])
  expect(await mailbox.all()).toHaveLength(24)
})

test('a replacement that the relay refuses is shown as failing, apart from the address that it would replace', async () => {
  const [ada, next] = [await signUp(), newMailbox()]
  await confirmed(ada)
  await next.refuse(550)
  await ok(ada.put(EMAIL, { address: next.address }))
  await passTime(MINUTE, [ada.id])
  const shown = { confirmed: true, failingSince: null, replacement: next.address }
  expect(await ok(ada.get(EMAIL))).toMatchObject({ ...shown, replacementFailingSince: expect.any(String) })
  await next.refuse(null)
  await ok(ada.put(EMAIL, { address: next.address }))
  await next.next()
  expect(await ok(ada.get(EMAIL))).toMatchObject({ ...shown, replacementFailingSince: null })
})
