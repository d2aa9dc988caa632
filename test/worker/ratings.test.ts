import { beforeEach, expect, test, vi } from 'vitest'
import { DAY, HOUR, MINUTE, SECOND } from '../../src/protocol/durations.ts'
import { RatingsObject } from '../../src/worker.ts'
import { codeOf, eventually, ok, signUp } from './support/api.ts'
import { breakStorage, failCalls, watchCalls } from './support/faults.ts'
import { create, FIXED_DEAL, passTurn, playOut, seated } from './support/matches.ts'
import { evict, passTime, rows, stopTheClock, useSettings } from './support/objects.ts'
import { changeMember } from './support/operator.ts'
import { beatStrangers, forgetRatings, GAME, pageOf, RATED, ratingOf, ratings, win } from './support/ratings.ts'

stopTheClock()
beforeEach(forgetRatings)

const signUps = (...names) => Promise.all(names.map(signUp))
const gainOf = ([{ before, after }]) => after - before
const board = (viewer, query = '') => ok(viewer.get(`/v1/games/${GAME}/leaderboard?${query}`))
const namesOn = async (viewer, query) => (await board(viewer, query)).items.map(({ name }) => name)
const history = (player, query = '') => player.get(`/v1/players/${player.id}/ratings/${GAME}?${query}`)
const hush = () => vi.spyOn(console, 'error').mockImplementation(() => {})

test('a rated match has a clock, a secret deal and no built-in bot', async () => {
  const ada = await signUp()
  const pointerOf = async (pending) => (await pending).body.errors[0].pointer
  const refused = (settings) => pointerOf(ada.post('/v1/matches', { ...RATED, ...settings }))
  const { path } = await create(ada, RATED)
  expect([
    await refused({ clock: { turnSeconds: null } }),
    await refused({ practice: {} }),
    await refused({ bots: ['random'] }),
    await pointerOf(ada.post(`${path}/start`, { fillWith: 'random' })),
    await pointerOf(ada.patch(`${path}/seat`, { autopilot: 'expert' })),
  ]).toEqual(['/clock/turnSeconds', '/practice', '/bots', '/fillWith', '/autopilot'])
  await ok(ada.patch(`${path}/seat`, { autoForced: true, autopilot: null }))
})

test('a result shows on the match, in the inboxes, on each page and in its history, with no alarm', async () => {
  const table = await seated(RATED)
  const { ada, bo, path, match } = table
  expect([match.rated, match.ratingChanges, (await pageOf(ada)).ratings]).toEqual([true, null, {}])
  const calls = ['count', 'noteProfile', 'ratingOf'].map((method) => watchCalls('RatingsObject', method))
  await passTurn(table)
  await passTime(MINUTE, [table.id, ada.id, bo.id])
  expect(calls.flatMap((spy) => spy.mock.calls)).toEqual([])

  const { result } = await playOut(table)
  const changes = await eventually(async () => {
    const [{ ratingChanges }] = (await ok(bo.get('/v1/me/matches'))).items
    expect(ratingChanges).toEqual(result.ranks.map((rank) => ({ before: 1500, after: rank === 1 ? 1535 : 1465 })))
    return ratingChanges
  })
  expect((await ok(ada.get(path))).ratingChanges).toEqual(changes)
  const strength = { rating: changes[0].after, deviation: 115 }
  expect((await pageOf(bo, ada)).ratings).toEqual({ [GAME]: { ...strength, provisional: true, played: 1 } })
  expect((await ok(history(ada))).items).toEqual([{ at: new Date().toISOString(), ...strength }])
  expect(await ok(ada.post(`${path}/rematch`))).toMatchObject({ rated: true, ratingChanges: null })
})

test('an unrated match, and a rated one that is left before the deal, count for nothing', async () => {
  const { ada, bo, id, path } = await seated()
  await ok(bo.post(`${path}/resign`))
  const left = await seated({ ...RATED, autoStart: false }, [ada, bo])
  await ok(ada.post(`${left.path}/leave`))
  await passTime(MINUTE, [id, left.id])
  expect([(await ok(ada.get(path))).ratingChanges, (await pageOf(ada)).ratings]).toEqual([null, {}])
})

test('with six seats, each place gains more than the next', async () => {
  const afters = (await win(...(await signUps('Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo')))).map(({ after }) => after)
  expect(afters).toEqual([1535, 1521, 1507, 1493, 1479, 1465])
})

test('a draw by the limit of turns moves neither of two equals', async () => {
  const table = await seated({ game: 'royal-towers', rated: true, options: { maxTurns: 10 } })
  await passTime(HOUR, [table.id])
  expect((await playOut(table)).result.reason).toBe('turn-limit')
  await passTime(MINUTE, [table.id])
  expect((await ok(table.ada.get(table.path))).ratingChanges).toEqual(Array(2).fill({ before: 1500, after: 1500 }))
})

test('wins over one opponent count for less and less, until a week has passed', async () => {
  const [ada, bo] = await signUps('Ada', 'Bo')
  const gains = []
  for (let count = 0; count < 12; count++) gains.push(gainOf(await win(ada, bo)))
  expect(gains.slice(0, 4)).toEqual([35, 20, 13, 8])
  expect(gains.at(-1)).toBeLessThanOrEqual(1)
  expect(await ratingOf(ada)).toMatchObject({ played: 12, provisional: true })
  vi.setSystemTime(Date.now() + 7 * DAY)
  expect(gainOf(await win(ada, bo))).toBeGreaterThan(10)
  const first = await ok(history(ada, 'limit=12'))
  expect(first.items[0].rating).toBe((await ratingOf(ada)).rating)
  expect(await ok(history(ada, `cursor=${first.next}`))).toMatchObject({ items: [{ rating: 1535 }], next: null })
})

test('no number of new accounts lifts a rating past 1750', async () => {
  const ada = await signUp()
  await beatStrangers(ada, 150)
  expect((await ratingOf(ada)).rating).toBeLessThanOrEqual(1750)
})

test('deleting the account is a loss at its real rating, and leaves no name or history', async () => {
  const [ada, bo] = await signUps('Ada', 'Secret Bo')
  await beatStrangers(bo, 10)
  const { rating } = await ratingOf(bo)
  const { id, path } = await seated(RATED, [ada, bo])
  await ok(bo.delete('/v1/me'))
  expect(await namesOn(ada)).toEqual([])
  await passTime(MINUTE, [id, bo.id])
  const { ratingChanges } = await ok(ada.get(path))
  expect([gainOf(ratingChanges) > 35, ratingChanges[1].before]).toEqual([true, rating])
  expect(JSON.stringify(await rows(GAME, 'SELECT * FROM players'))).not.toContain('Secret')
  expect(await rows(GAME, 'SELECT DISTINCT player FROM history')).toEqual([{ player: ada.id }])
  expect([await namesOn(ada), await codeOf(ada.get(`/v1/players/${bo.id}/ratings/${GAME}`))]).toEqual([[], 'not-found'])
})

const { count } = RatingsObject.prototype
const FAULTS = {
  'a player cannot be reached': () => failCalls('PlayerObject', 'enrol'),
  'the ratings cannot be reached': () => failCalls('RatingsObject', 'count'),
  'the count fails at its last write': (id) => breakStorage(id, 'Full', /INSERT INTO counted/),
  'the count’s answer is lost': () => {
    const spy = watchCalls('RatingsObject', 'count').mockImplementation(function (...args) {
      count.apply(this, args)
      throw new Error('Lost')
    })
    return () => spy.mockRestore()
  },
  'the match cannot store the changes': (id) => breakStorage(id, 'Full', /INSERT INTO state/),
}

test.for(Object.keys(FAULTS))('a result counts once, and outlasts RETENTION_DAYS, if %s', async (fault) => {
  const log = hush()
  const { ada, bo, id, path } = await seated(RATED)
  await passTime(MINUTE, [id])
  await useSettings(id, { RETENTION_DAYS: 1 / 48 })
  const isLate = fault.includes('cannot store')
  let mend = isLate ? failCalls('RatingsObject', 'count') : await FAULTS[fault](id)
  await ok(bo.post(`${path}/resign`))
  if (isLate) [, mend] = [mend(), await FAULTS[fault](id)]
  await passTime(HOUR, [id])
  expect((await ok(ada.get(path))).ratingChanges).toBeNull()
  mend()
  await useSettings(id, { RETENTION_DAYS: undefined })
  for (const object of [id, GAME]) await evict(object)
  await passTime(2 * HOUR, [id])
  expect((await ok(ada.get(path))).ratingChanges[0]).toEqual({ before: 1500, after: 1535 })
  expect([await ratingOf(ada), await ratingOf(bo)]).toMatchObject([
    { rating: 1535, played: 1 },
    { rating: 1465, played: 1 },
  ])
  log.mockRestore()
})

test('results that come out of order, and again, each count once, and bring back no older name', async () => {
  const log = hush()
  const [ada, bo, cy] = await signUps('Ada', 'Bo', 'Cy')
  await beatStrangers(ada, 10)
  const mend = failCalls('RatingsObject', 'count')
  const late = await seated(RATED, [ada, bo])
  await ok(ada.post(`${late.path}/resign`))
  await passTime(MINUTE, [late.id])
  const [delayed] = RatingsObject.prototype.count.mock.calls
  mend()
  await ok(ada.patch('/v1/me', { name: 'Lovelace' }))
  const [{ after }] = await win(ada, cy)
  const first = await ratings().count(...delayed)
  await passTime(HOUR, [late.id])
  expect([first[0].before, (await ok(ada.get(late.path))).ratingChanges]).toEqual([after, first])
  expect((await board(bo)).items).toMatchObject([{ name: 'Lovelace', played: 12, rating: first[0].after }])
  log.mockRestore()
})

test('the leaderboard ranks the established across pages, with bots apart, until 90 idle days', async () => {
  const players = await signUps('Ada', 'Bo', 'Cy', 'Di', 'Robo')
  const [ada, bo, , , robo] = players
  await ok(robo.patch('/v1/me', { bot: true }))
  for (const [index, wins] of [10, 12, 11, 9, 10].entries()) await beatStrangers(players[index], wins)
  const first = await board(ada, 'limit=2')
  const rest = await board(ada, `cursor=${first.next}`)
  expect([...first.items, ...rest.items].map(({ rank, name }) => `${rank} ${name}`)).toEqual(['1 Bo', '2 Cy', '3 Ada'])
  expect((await board(ada, 'bots=only')).items).toMatchObject([{ rank: 1, player: robo.id, bot: true, played: 10 }])
  vi.setSystemTime(Date.now() + 90 * DAY + SECOND)
  expect(await namesOn(ada)).toEqual([])
  await beatStrangers(bo, 1)
  await ok(ada.patch('/v1/me', { name: 'Idle' }))
  expect([await namesOn(ada), await codeOf(ada.get('/v1/games/chess/leaderboard'))]).toEqual([['Bo'], 'not-found'])
})

test('the leaderboard follows a suspension, its end and a new name, even if it is out of reach at first', async () => {
  const log = hush()
  const ada = await signUp()
  await beatStrangers(ada, 10)
  await changeMember(ada, { suspended: true })
  expect(await namesOn(ada)).toEqual([])
  await changeMember(ada, { suspended: false })
  const mend = failCalls('RatingsObject', 'noteProfile')
  await ok(ada.patch('/v1/me', { name: 'Lovelace' }))
  expect(await namesOn(ada)).toEqual(['Ada'])
  mend()
  await evict(ada.id)
  await passTime(HOUR, [ada.id])
  expect(await namesOn(ada)).toEqual(['Lovelace'])
  log.mockRestore()
})

test('a bot account stays one once it has been dealt a rated match', async () => {
  const robo = await signUp('Robo')
  const mark = (bot) => codeOf(robo.patch('/v1/me', { bot }))
  await passTime(MINUTE, [(await create(robo, RATED)).id, (await seated(FIXED_DEAL, [robo])).id])
  expect([await mark(true), await mark(false), await mark(true)]).toEqual([200, 200, 200])
  await passTime(MINUTE, [(await seated(RATED, [robo])).id])
  expect([await mark(false), (await pageOf(robo)).bot]).toEqual(['invalid-request', true])
})

test('reliability counts turns with a clock against people, in all matches, up to the last 100', async () => {
  const long = { game: 'royal-towers', options: { maxTurns: 2000 }, practice: { seed: 'long', firstSeat: 0 } }
  const timed = await seated({ ...FIXED_DEAL, clock: { turnSeconds: 3600 } })
  const { ada, bo } = timed
  const others = [
    await seated({ ...FIXED_DEAL, clock: { turnSeconds: null } }, [ada, bo]),
    await seated({ ...FIXED_DEAL, bots: ['random'] }, [ada]),
  ]
  const reliabilities = async (time, tables) => {
    await passTime(
      time,
      tables.map(({ id }) => id),
    )
    await evict(ada.id)
    return [(await pageOf(ada)).reliability, (await pageOf(bo)).reliability]
  }
  for (const { path } of [timed, ...others]) await ok(ada.post(`${path}/moves`, 'end'))
  const afterOne = await reliabilities(HOUR + MINUTE, [timed, ...others])
  expect(afterOne).toEqual([
    { turns: 1, onTime: 1 },
    { turns: 1, onTime: 0 },
  ])
  await ok(ada.post(`${timed.path}/resign`))
  const table = await seated(long, [bo, ada])
  for (let turn = 0; turn < 200; turn++) {
    const player = table.players[turn % 2]
    const { match } = await ok(player.post(`${table.path}/moves`, 'draw stock'))
    await ok(player.post(`${table.path}/moves`, `discard ${match.you.hand[0]}`))
    if (turn === 197) expect((await reliabilities(MINUTE, [timed, table]))[1]).toEqual({ turns: 100, onTime: 99 })
  }
  expect(await reliabilities(MINUTE, [table])).toEqual(Array(2).fill({ turns: 100, onTime: 100 }))
})
