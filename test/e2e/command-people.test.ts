import { expect, test } from 'vitest'
import { person } from './support/person.ts'
import { startReceiver } from './support/receiver.ts'
import { serve } from './support/server.ts'

async function people(...names) {
  const { url } = await serve({ flags: ['--no-rate-limits'] })
  const signUp = async (name) => {
    const someone = person()
    return { ...someone, ...(await someone.json('signup', name, '--server', url)) }
  }
  return Promise.all(names.map(signUp))
}

const refusal = async (who, ...args) => (await who.attempt(...args)).stderr

async function beat(winner, loser) {
  const { id } = await winner.json('create', 'royal-towers', '--player', loser.id)
  await loser.run('accept', id)
  await loser.run('resign', id)
  return id
}

test('a player is challenged by their page’s link, and once played, by a name that only they have', async () => {
  const [ada, zoe, twin] = await people('Ada', 'Zoë', 'Zoë')
  const [page] = (await zoe.run('invitations')).match(/http\S+/)
  expect(await refusal(ada, 'create', 'royal-towers', '--player', 'Zoë')).toContain('no player called "Zoë"')
  await beat(ada, { ...zoe, id: page })
  await expect.poll(() => ada.run('opponents')).toBe(`${zoe.id}  Zoë: you won 1, lost 0, drew 0\n`)
  const { seats } = await ada.json('create', 'kings-corners', '--player', 'zoe\u0308', '--bot', 'random')
  expect(seats).toMatchObject([{ player: ada.id }, { kind: 'reserved', player: zoe.id }, { kind: 'bot' }])
  await beat(twin, ada)
  await expect.poll(() => refusal(ada, 'block', 'Zoë')).toContain(`${twin.id} or ${zoe.id}`)
})

test('a block, or taking no invitations, refuses a challenge until it is undone', async () => {
  const [ada, bo] = await people('Ada', 'Bo')
  const challenge = () => refusal(bo, 'create', 'royal-towers', '--player', ada.id)
  for (const [close, open] of [
    [
      ['block', bo.id],
      ['unblock', 'Bo'],
    ],
    [
      ['invitations', 'nobody'],
      ['invitations', 'anyone'],
    ],
  ]) {
    await ada.run(...close)
    expect(await challenge()).toBe('postcard: Ada is not taking invitations.\n')
    await ada.run(...open)
    expect(await challenge()).toBe('')
  }
})

test('a wait that ends for an invitation, or for a full match, says what the player is to do', async () => {
  const [ada, bo] = await people('Ada', 'Bo')
  expect(await ada.run('create', 'royal-towers', '--player', bo.id, '--no-auto-start')).toContain(
    'Waiting for players.',
  )
  const invitation = await bo.run('wait')
  expect(invitation).toContain('You are invited: join to accept, or leave to decline.')
  expect(await bo.run('join', /Match (\S+)/.exec(invitation)[1])).toContain('Waiting for the host to start.')
  expect(await ada.run('wait')).toContain('It is full, and waits for you to start it.')
})

test('a declined rematch says so to both, and --again offers another, with entropy from each', async () => {
  const [ada, bo] = await people('Ada', 'Bo')
  const id = await beat(ada, bo)
  await bo.run('decline', (await ada.json('rematch', id)).id)
  expect(await ada.run('rematch', id)).toMatch(/Bo declined, so the match was cancelled\.[\s\S]*add --again/)
  expect(await refusal(bo, 'rematch', id)).toContain('add --again')
  await bo.run('rematch', id, '--again')
  const entropy = [expect.any(String), expect.any(String)]
  expect(await ada.json('rematch', id, '--again')).toMatchObject({ status: 'active', host: 1, fairness: { entropy } })
})

test('an organiser makes a match, hears of it, frees a seat, starts it, and cancels another', async () => {
  const [club, ada, bo] = await people('Club', 'Ada', 'Bo')
  const receiver = await startReceiver()
  expect(await club.run('webhooks', 'add', receiver.url, '--organised')).toContain('the matches that you organise')
  const create = (...flags) => club.json('create', 'kings-corners', '--organise', '--no-auto-start', ...flags)
  const { id, metadata } = await create(
    '--player',
    ada.id,
    '--player',
    bo.id,
    '--meta',
    'note=a=b',
    '--meta',
    'round=1',
  )
  expect(metadata).toEqual({ note: 'a=b', round: '1' })
  await ada.run('accept', id)
  await expect.poll(() => club.run('organised')).toBe(`${id.slice(0, 8)}  kings-corners, Ada and Bo: waiting\n`)
  expect(await club.run('free', id.slice(0, 8), '1')).toMatch(/Seat 2 {2}open[\s\S]*Watch link/)
  expect(await club.json('start', id, '--fill-with', 'random')).toMatchObject({ status: 'active', you: null })
  await expect.poll(() => receiver.requests.map(({ body }) => JSON.parse(body).type)).toContain('match.started')
  expect(await club.run('cancel', (await create()).id)).toContain('cancelled by its host')
})
