import { expect, test } from 'vitest'
import { PLAYER_MIGRATIONS } from '../../src/objects/player/migrations/all.ts'
import { Opponents } from '../../src/objects/player/people/opponents.ts'
import { MINUTE } from '../../src/protocol/durations.ts'
import { Database } from '../../src/runtime/database.ts'
import { ok, signUp } from '../worker/support/api.ts'
import { inEmptyObject, PLAYER_TABLES, storedAs } from '../worker/support/formats.ts'
import { FIXED_DEAL, playOut, seated, WINNING_TURN } from '../worker/support/matches.ts'
import { passTime, rows, stopTheClock } from '../worker/support/objects.ts'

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
  const won = await play({ game: 'kings-corners' }, [ada, bo], ({ path }) => ok(bo.post(`${path}/resign`)))
  await play({ game: 'kings-corners', seats: 3 }, [cy, ada, bo], async ({ path }) => {
    for (const player of [bo, ada]) await ok(player.post(`${path}/resign`))
  })
  await play({ game: 'royal-towers', options: { maxTurns: 10 } }, [bo, ada], playOut)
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

test('a match with a fixed deal counts for neither player', async () => {
  const { ada, bo, id, path } = await seated()
  await ok(ada.post(`${path}/moves`, WINNING_TURN))
  await passTime(MINUTE, [id])
  expect([await opponents(ada), await opponents(bo)]).toEqual([[], []])
})

test('the migrations work out the same records from an inbox of 1.0.0, and leave out its fixed deals', async () => {
  const { ada, bo } = await season()
  const stranger = await signUp('Stranger')
  for (const other of [bo, stranger]) {
    const { id, path } = await seated(FIXED_DEAL, [other, ada])
    await ok(other.post(`${path}/moves`, WINNING_TURN))
    await passTime(MINUTE, [id])
  }
  const [counted, past] = [await opponents(ada), await rows(ada.id, 'SELECT * FROM past_matches')]
  await inEmptyObject((storage) => {
    const old = storedAs(storage, PLAYER_TABLES)
    for (const { recent_turns, ...row } of past)
      old.execute('INSERT INTO past_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)', ...Object.values(row))
    storage.sql.exec("UPDATE past_matches SET json = json_remove(json, '$.endedAt')")
    expect(new Opponents(new Database(storage, PLAYER_MIGRATIONS)).list({ limit: 9 }).items).toEqual(counted)
  })
})

test('a record follows an opponent’s new name, and goes with their account', async () => {
  const { ada, bo, cy, settle } = await season()
  await ok(cy.patch('/v1/me', { name: 'Cyrus' }))
  await ok(bo.delete('/v1/me'))
  await settle()
  expect(await opponents(ada)).toMatchObject([{ name: 'Cyrus', played: 1 }])
})
