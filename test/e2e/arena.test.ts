import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { bot, newMatch } from '../../src/engine/index.ts'
import { postcard, serve, tempFolder } from './support/server.ts'

const arena = (...args) => postcard(['arena', ...args]).exit

function botFile(code) {
  const file = join(tempFolder(), 'my bot #1.mjs')
  writeFileSync(file, code)
  return file
}

test('the arena shows progress and each share with its margin, and equal bots share alike', async () => {
  const { stdout, stderr } = await arena('kings-corners', 'standard', 'random', '--deals', '50')
  expect(stdout).toMatch(
    /^Kings Corners, maxDeals=1: 50 deals, 100 matches\nstandard +9\d\.\d% ± \d\.\d .+\nrandom +\d\.\d% ± /,
  )
  expect(stderr).toMatch(/ 25\/50\n[\s\S]+ 50\/50\n$/)
  const file = botFile('export default async ({ you }) => you.legalMoves[0]')
  const { standings } = JSON.parse((await arena('kings-corners', file, file, file, '--deals', '5', '--json')).stdout)
  expect(standings).toMatchObject(Array(3).fill({ share: expect.closeTo(1 / 3), margin: expect.closeTo(0) }))
})

test.each([
  ['throw new Error("Oops")', /threw Error: Oops\n +at .+my%20bot.+:\d+/],
  ['for (;;);', /gave no answer within 2 s/],
  ['return new Promise(() => {})', /its promise can never settle/],
  ['return "move NE N"', /gave an illegal move, 'move NE N': NE is a corner/],
  ['return', /gave an illegal move, undefined/],
])('a bot that does `%s` is told the seed and the position, and how to get there', async (fault, message) => {
  const file = botFile(`import { writeFileSync } from 'node:fs'
    let asked = 0
    export default (match) => {
      if (++asked < 100) return match.you.legalMoves[0].move
      writeFileSync(new URL('seen.json', import.meta.url), JSON.stringify(match))
      ${fault}
    }`)
  const { code, stderr } = await arena('kings-corners', 'random', file, '--timeout', '2s')
  const seen = JSON.parse(readFileSync(join(file, '../seen.json'), 'utf8'))
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)])
  expect(stderr).toContain(`postcard: ${file} `)
  expect(stderr).toMatch(`seat ${seen.you.seat}, in turn ${seen.turn.number} of the deal with the seed "arena:`)
  const view = new Function('newMatch', `${stderr.split('postcard/engine:')[1]}; return view`)(newMatch)
  expect([view.table, view.you.hand]).toEqual([seen.table, seen.you.hand])
})

test('a file that is missing, broken or no bot is named', async () => {
  const files = ['standrad', botFile('export default ('), botFile('export const choose = () => "end"')]
  const runs = await Promise.all(files.map((file) => arena('royal-towers', 'standard', file)))
  expect(runs.map(({ stderr }) => stderr)).toEqual([
    expect.stringContaining('standrad is neither a file nor a level'),
    expect.stringContaining('#1.mjs could not be loaded: SyntaxError'),
    expect.stringContaining('#1.mjs has no function as its default export'),
  ])
})

test('the searching bot beats standard by more than the margin', { timeout: 240_000 }, async () => {
  const { stdout } = await arena(
    'kings-corners',
    'examples/search-bot/bot.js',
    'standard',
    '--deals',
    '20',
    '--timeout',
    '1m',
    '--json',
  )
  const [{ share, margin }] = JSON.parse(stdout).standings
  expect(share - margin).toBeGreaterThan(0.5)
})

test('the searching bot goes online as a bot account, declines a fixed deal, and plays a challenge', async () => {
  const { url } = await serve({ flags: ['--no-rate-limits'] })
  const online = postcard([url, join(tempFolder(), 'token')], {}, [process.execPath, 'examples/search-bot/online.js'])
  const server = new Postcard({ url })
  const { matches, people } = server.withToken((await server.signUp('Ada')).token)
  await expect.poll(() => people.bots().all()).toMatchObject([{ name: 'Searcher' }])
  const players = (await people.bots().all()).map(({ id }) => id)
  const challenge = { game: 'kings-corners', players, options: { maxDeals: 1, handSize: 4 } }
  const fixed = await matches.create({ ...challenge, practice: { seed: 'known' } })
  expect((await matches.waitForTurn(fixed.id)).status).toBe('cancelled')
  let match = await matches.waitForTurn((await matches.create(challenge)).id)
  while (match.turn) {
    await matches.play(match, [bot('standard')(match)])
    match = await matches.waitForTurn(match.id)
  }
  expect([match.result.reason, match.seats[1].botAccount, online.output.stderr]).toEqual(['played-out', true, ''])
})
