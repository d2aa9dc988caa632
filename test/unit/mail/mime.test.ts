import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatMail } from '../../../src/mail/smtp.ts'
import { oddText } from '../../support/fuzz-values.ts'
import { openMail } from '../../support/mail-programs.ts'

const HEADERS = ['from', 'to', 'subject', 'date', 'message-id', 'mime-version', 'content-type']
const tricks = fc.constantFrom(
  'a\r\nBcc: b@example.org',
  '=?UTF-8?B?YQ==?=',
  '\n--=_postcard--\n',
  'a=41 \n.',
  '"a" <b@c>',
)
const words = fc
  .oneof(tricks, oddText, fc.string({ unit: 'grapheme', maxLength: 200 }))
  .map((text) => text.slice(0, 400).toWellFormed())
const linesOf = (text) => text.trimEnd().split(/\r\n|\r|\n/)
const oneLine = (text) => text.replace(/[\p{Cc}\s]+/gu, ' ').trim()

test('any words reach an independent reader as they were, in short lines of ASCII, and add no header', async () => {
  const property = fc.asyncProperty(words, async (said) => {
    const [from, body] = [{ name: said, address: 'cards@postcard.test' }, `(${said})\n`]
    const parts = { subject: `On ${said}`, text: body, html: body, headers: {} }
    const raw = await formatMail({ from, to: 'ada@example.org', ...parts })
    const mail = await openMail(raw)
    expect(raw.split('\r\n').filter((line) => !/^[ -~]{0,998}$/.test(line))).toEqual([])
    expect(Object.keys(mail.headers).sort()).toEqual(HEADERS.toSorted())
    expect([mail.from.address, oneLine(mail.subject)]).toEqual([from.address, oneLine(`On ${said}`)])
    expect([mail.text, mail.html].map(linesOf)).toEqual([body, body].map(linesOf))
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
