import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { Postcard } from '../../src/client/index.ts'
import { startReceiver } from './support/receiver.ts'
import { serve, tempFolder } from './support/server.ts'

/** Serves Postcard's own games, and these from test/games. */
function serveWith(games, data) {
  const file = join(tempFolder(), 'games.ts')
  writeFileSync(
    file,
    `import { kingsCorners, royalTowers } from 'postcard/games'
    import { rival } from '${resolve('test/games/rival.ts')}'
    import { tricks, tricks2 } from '${resolve('test/games/tricks.ts')}'
    export default [kingsCorners, royalTowers, ${games}]`,
  )
  return serve({ data, flags: ['--games', file, '--no-rate-limits'] })
}

const AGAINST_A_BOT = { game: 'tricks', bots: ['standard'], practice: { seed: 'tricks', firstSeat: 0 } }

async function playOut({ matches }, id) {
  for (let match = await matches.waitForTurn(id); match.turn; match = await matches.waitForTurn(id)) {
    await matches.play(match, [match.you.legalMoves[0].move])
  }
  return matches.events(id).all()
}

test('a game that is only listed plays over HTTP, and a running match keeps its rules when version 2 comes', async () => {
  const before = await serveWith('tricks')
  const { token } = await new Postcard({ url: before.url }).signUp('Ada')
  const older = await new Postcard({ url: before.url, token }).matches.createAny(AGAINST_A_BOT)
  await before.kill('SIGTERM')

  const ada = new Postcard({ url: (await serveWith('tricks, tricks2', before.data)).url, token })
  const newer = await ada.matches.createAny(AGAINST_A_BOT)
  expect([older.rulesVersion, newer.rulesVersion]).toEqual([1, 2])
  expect((await ada.games().all()).at(-1)).toMatchObject({
    id: 'tricks',
    rulesVersion: 2,
    bots: ['random', 'standard'],
  })
  expect((await ada.game('tricks', { rulesVersion: 1 })).rules).toContain('A hand has 3 cards.')
  expect(await ada.matches.draw(newer.id, { parts: ['table'] })).toMatch(
    /^Passing: true\.\n.*> Ada \(you\).*Your hand/s,
  )
  const spotsOf = async (as) => (await ada.matches.layout(newer.id, { as })).spots.map(({ id }) => id)
  expect([await spotsOf(), await spotsOf('spectator')]).toEqual([['table.trick', 'hand'], ['table.trick']])
  expect(await ada.matches.draw(newer.id, { as: 'spectator' })).not.toContain('Your hand')
  await expect(ada.matches.createAny({ game: 'tricks', bots: ['expert'] })).rejects.toThrow('Tricks has no expert bot.')

  const logs = await Promise.all([older, newer].map(({ id }) => playOut(ada, id)))
  const hands = logs.map((events) => events.filter(({ type }) => type === 'cards.drawn').map(({ data }) => data.count))
  expect(hands).toEqual([Array(4).fill(3), Array(4).fill(5)])
  expect(logs[0].map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      `Ada passed ${older.you.hand[0]}.`,
      'Standard bot passed a card.',
      'Standard bot received a card.',
      expect.stringMatching(/^Ada received \w{2,3}\.$/),
      expect.stringMatching(/ won 2 points\.$/),
    ]),
  )
})

test('games that declare the same type of event each give their own, to readers and to webhooks', async () => {
  const [{ url }, receiver] = [await serveWith('tricks, rival'), await startReceiver()]
  const { token } = await new Postcard({ url }).signUp('Ada')
  const ada = new Postcard({ url, token })
  const dataOf = (events, wanted) => events.find(({ type }) => type === wanted).data

  const [ofTricks, ofRival] = await Promise.all(
    ['tricks', 'rival'].map(async (game) => {
      const { id } = await ada.matches.createAny({ ...AGAINST_A_BOT, game })
      await ada.webhooks.create({ url: receiver.url, match: id, events: [game === 'rival' ? 'trick.won' : 'trick.*'] })
      return playOut(ada, id)
    }),
  )
  expect([dataOf(ofTricks, 'trick.won'), dataOf(ofRival, 'trick.won')]).toEqual([{ points: 2 }, { grade: 'fine' }])
  const sent = () => new Set(receiver.requests.map(({ body }) => JSON.stringify(JSON.parse(body).data.event.data)))
  await expect.poll(sent).toEqual(new Set(['{"points":2}', '{"grade":"fine"}']))

  const corners = await ada.matches.create({ ...AGAINST_A_BOT, game: 'kings-corners', options: { scoring: 'chips' } })
  await ada.matches.play(corners, 'end')
  const paid = [await ada.matches.events(corners.id).all(), ofRival].map((events) => dataOf(events, 'chips.paid'))
  expect(paid).toEqual([{ chips: 1 }, { colour: 'red' }])
})

test('a server whose games are wrong does not start, and names the game', async () => {
  await expect(serveWith('tricks, tricks')).rejects.toThrow('"tricks", version 1: It is listed twice.')
})
