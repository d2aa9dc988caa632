import { expect, test } from 'vitest'
import { bot, imagine, newMatch } from '../../src/engine/index.ts'
import { ok } from './support/api.ts'
import { allEvents, seated } from './support/matches.ts'

const shown = ({ table, you, turn, result, status, scores, lastEvent }) => {
  return { table, you, result, status, scores, lastEvent, turn: turn && [turn.seat, turn.number] }
}
const told = (events) => events.map(({ seq, type, seat, data: { deadline, ...data } }) => ({ seq, type, seat, data }))

test.each([
  { game: 'kings-corners', seats: 2, options: { maxDeals: 2, handSize: 3 }, level: 'standard' },
  {
    game: 'kings-corners',
    seats: 3,
    options: { maxDeals: 1, handSize: 3, scoring: 'chips', drawFirst: true },
    level: 'random',
  },
  { game: 'royal-towers', seats: 2, options: { maxTurns: 30 }, level: 'random' },
])('$game for $seats goes move for move as on a server', async ({ level, ...setup }) => {
  const { path, players } = await seated({ ...setup, practice: { seed: 'both' } })
  const local = newMatch({ ...setup, seed: 'both' })
  const refusal = await players[local.turn.seat].post(`${path}/moves`, 'play 1X')
  expect(() => local.play('play 1X')).toThrow(
    expect.objectContaining({ code: refusal.body.code, message: refusal.body.detail }),
  )
  while (local.turn) {
    const { seat } = local.turn
    const move = bot(level)(local.view(seat))
    const { match } = await ok(players[seat].post(`${path}/moves`, { moves: [move] }))
    expect(shown(local.play(move).view(seat))).toEqual(shown(match))
    if (match.turn) expect(shown(imagine(match, 1).view(seat))).toEqual(shown(match))
  }
  for (const [seat, player] of players.entries()) {
    expect(shown(local.view(seat))).toEqual(shown(await ok(player.get(path))))
    expect(told(local.events(seat))).toEqual(told(await allEvents(player, path)))
  }
})
