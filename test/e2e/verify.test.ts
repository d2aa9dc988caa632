import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { GAMES } from '../../src/games/registry.ts'
import { recordOf } from '../../src/match/record.ts'
import { randomMatch } from '../unit/games/random-play.ts'
import { postcard, tempFolder } from './support/server.ts'

const { start, plies, end } = randomMatch(GAMES[1], 'verify')
const { value: RECORD } = recordOf(
  end,
  [start, ...plies.map(({ after }) => after)].flatMap(({ events }) => events),
)
const SAVED = JSON.stringify(RECORD, null, 2).replace('Player 0', 'Zoë')

function verify(contents, ...flags) {
  const file = join(tempFolder(), 'record.json')
  writeFileSync(file, contents)
  return postcard(['verify', file, ...flags]).exit
}

test.each([
  ['plain', SAVED],
  ['with a byte order mark and CRLF', `\ufeff${SAVED.replaceAll('\n', '\r\n')}`],
  ['as UTF-16 from PowerShell', Buffer.from(`\ufeff${SAVED}`, 'utf16le')],
  ['as big-endian UTF-16 with no mark', Buffer.from(SAVED, 'utf16le').swap16()],
])('a record saved %s is verified', async (_, contents) => {
  expect(await verify(contents)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Verified/) })
})

test.each([
  ['format', (record) => Object.assign(record, { formatVersion: 2 }), /Upgrade/],
  ['format', (record) => Object.assign(record, { game: 'snap' }), /no game "snap"/],
  ['commitment', (record) => Object.assign(record.fairness, { seed: '0'.repeat(64) }), /SHA-256/],
  ['entropy', (record) => Object.assign(record.seats[1], { kind: 'bot', bot: 'random' }), /Seat 1/],
  ['moves', (record) => Object.assign(record.moves[0], { notation: 'demolish KH' }), /^Move 1, /],
  ['result', (record) => Object.assign(record.result, { ranks: [2, 2] }), /not the record’s result/],
  ['result', (record) => record.moves.pop(), /stop before/],
])('a record that was tampered with fails the %s check (%#)', async (check, tamper, detail) => {
  const record = structuredClone(RECORD)
  tamper(record)
  const { code, stdout } = await verify(JSON.stringify(record), '--json')
  expect([code, JSON.parse(stdout)]).toEqual([1, { ok: false, check, detail: expect.stringMatching(detail) }])
})

test('another commitment than the one seen fails, and a file that is not JSON is wrong usage', async () => {
  expect(await verify(SAVED, '--commitment', 'a'.repeat(64))).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('FAILED the commitment'),
  })
  expect(await verify(SAVED.slice(1))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('cannot be read as JSON'),
  })
})
