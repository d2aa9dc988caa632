import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { recordOf } from '../../src/match/record.ts'
import { GAMES } from '../games/catalogues.ts'
import { randomMatch } from '../unit/games/random-play.ts'
import { postcard, serve, tempFolder } from './support/server.ts'

const { start, plies, end } = randomMatch(GAMES.latest[1], 'verify')
const { value: RECORD } = recordOf(
  GAMES.of(end),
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
  ['as big-endian UTF-16', Buffer.from(`\ufeff${SAVED}`, 'utf16le').swap16()],
])('a record saved %s is verified', async (_, contents) => {
  expect(await verify(contents)).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Verified/) })
})

test('a record in UTF-16 with no mark is not guessed at', async () => {
  const stderr = expect.stringContaining('is not UTF-8 text')
  expect(await verify(Buffer.from(SAVED, 'utf16le'))).toMatchObject({ code: 2, stderr })
})

test.each([
  ['format', (record) => Object.assign(record, { formatVersion: 2 }), /Upgrade/],
  ['format', (record) => Object.assign(record, { game: 'snap' }), /no game "snap"/],
  ['commitment', (record) => Object.assign(record.fairness, { seed: '0'.repeat(64) }), /SHA-256/],
  [
    'entropy',
    ({ seats, fairness }) => {
      Object.assign(seats[1], { kind: 'bot', bot: 'random' })
      fairness.entropy[1] = 'chosen'
    },
    /Seat 2/,
  ],
  [
    'commitment',
    (record) => Object.assign(record, { practice: { seed: 'other', firstSeat: null, deck: [] } }),
    /practice.seed/,
  ],
  ['entropy', (record) => record.fairness.entropy.pop(), /but entropy for/],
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

test('the commitment may be given in capitals', async () => {
  expect(await verify(SAVED, '--commitment', RECORD.fairness.commitment.toUpperCase())).toMatchObject({ code: 0 })
})

test('a record is read from a pipe that is slow to fill', async () => {
  const { child, exit } = postcard(['verify', '-'])
  child.stdin.write(SAVED.slice(0, 100))
  await sleep(1500)
  child.stdin.end(SAVED.slice(100))
  expect(await exit).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Verified/) })
})

test('a practice match is said to be one, in words and in JSON', async () => {
  const server = new Postcard({ url: (await serve()).url })
  const { matches } = server.withToken((await server.signUp('Ada')).token)
  const { id } = await matches.create({ game: 'kings-corners', bots: ['random'], practice: { seed: 'hello' } })
  await matches.resign(id)
  const practice = JSON.stringify(await matches.record(id))
  expect((await verify(practice)).stdout).toContain('practice match')
  expect(JSON.parse((await verify(practice, '--json')).stdout)).toMatchObject({ ok: true, practice: true })
  expect(JSON.parse((await verify(SAVED, '--json')).stdout)).toMatchObject({ ok: true, practice: false })
})

const FORGED = '\u001b[2J\nForged'

test.each([
  ['a name', JSON.stringify({ ...RECORD, seats: RECORD.seats.map((seat) => ({ ...seat, name: FORGED })) })],
  ['a move', JSON.stringify({ ...RECORD, moves: [{ ...RECORD.moves[0], notation: FORGED }] })],
  ['a file that is not JSON', FORGED],
])('%s can neither send an escape code nor start a line', async (_, contents) => {
  const { stdout, stderr } = await verify(contents)
  expect(stdout + stderr).toContain('Forged')
  expect(stdout + stderr).not.toContain('\u001b')
  expect(stdout + stderr).not.toMatch(/^Forged/m)
})
