import { expect, test } from 'vitest'
import { OPPONENTS_TABLE } from '../../src/objects/player/opponents.ts'
import { MINUTE } from '../../src/protocol/durations.ts'
import { ok, signUp } from './support/api.ts'
import { FIXED_DEAL, playOut, seated, WINNING_TURN } from './support/matches.ts'
import { passTime, rows, stopTheClock } from './support/objects.ts'

stopTheClock()

const opponents = async (player, query = '') => (await ok(player.get(`/v1/me/opponents?${query}`))).items

/** Ada beats Bo, draws with him, and is then second to Cy, with Bo last. A fourth match is still being played. */
async function season() {
  const [ada, bo, cy] = [await signUp('Ada'), await signUp('Bo'), await signUp('Cy')]
  const ids = [ada.id, bo.id, cy.id]
  async function play(settings, players, finish) {
    const table = await seated(settings, players)
    await finish(table)
    ids.push(table.id)
    await passTime(MINUTE, ids)
    return table
  }
  const won = await play(FIXED_DEAL, [ada, bo], ({ path }) => ok(ada.post(`${path}/moves`, WINNING_TURN)))
  await play({ game: 'kings-corners', seats: 3 }, [cy, ada, bo], async ({ path }) => {
    for (const player of [bo, ada]) await ok(player.post(`${path}/resign`))
  })
  await play({ game: 'royal-towers', options: { maxTurns: 10 }, practice: { seed: 'draw' } }, [bo, ada], playOut)
  await play(FIXED_DEAL, [ada, bo], () => {})
  return { ada, bo, cy, won, settle: () => passTime(MINUTE, ids) }
}

test('a record counts each finished match once, by rank, and the latest opponent comes first', async () => {
  const { ada, bo, cy, won, settle } = await season()
  const all = await opponents(ada)
  expect(all).toMatchObject([
    { player: bo.id, name: 'Bo', played: 3, won: 2, lost: 0, drawn: 1 },
    { player: cy.id, name: 'Cy', played: 1, won: 0, lost: 1, drawn: 0 },
  ])
  await ok(bo.post(`${won.path}/messages`, { text: 'Well played' }))
  await settle()
  const first = await ok(ada.get('/v1/me/opponents?limit=1'))
  expect([...first.items, ...(await opponents(ada, `cursor=${first.next}`))]).toEqual(all)
  expect(await opponents(ada, `player=${cy.id}`)).toEqual([all[1]])
})

test('the migration works out the same records from the matches in an inbox', async () => {
  const { ada } = await season()
  const counted = await opponents(ada)
  await rows(ada.id, `DROP TABLE opponents; ${OPPONENTS_TABLE}`)
  expect(await opponents(ada)).toEqual(counted)
})

test('a record follows an opponent’s new name, and goes with their account', async () => {
  const { ada, bo, cy, settle } = await season()
  await ok(cy.patch('/v1/me', { name: 'Cyrus' }))
  await ok(bo.delete('/v1/me'))
  await settle()
  expect(await opponents(ada)).toMatchObject([{ name: 'Cyrus', played: 1 }])
})
