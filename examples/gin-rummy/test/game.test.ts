import assert from 'node:assert/strict'
import { test } from 'node:test'
import { checkGame } from 'postcard/testing'
import { ginRummy } from '../src/game.ts'
import { bot, deal, newMatch, POOR, READY } from './deals.ts'

test('the game keeps Postcard’s rules: it ends, loses no card and shows no hidden one', () => {
  checkGame(ginRummy)
})

test('the bot takes a card that completes a meld, and finishes a knock that a player began', () => {
  const match = deal(READY, POOR, '4C')
  assert.deepEqual(bot('standard')(match.view(0)), { type: 'take' })
  match.play('take, meld 7D 7H 7S')
  assert.deepEqual(bot('standard')(match.view(0)), { type: 'knock', card: 'KD' })
})

test('the bot beats random play', () => {
  for (let seed = 0; seed < 10; seed++) {
    const match = newMatch({ game: 'gin-rummy', seed })
    while (match.turn) match.play(bot(match.turn.seat === 0 ? 'standard' : 'random')(match.view(match.turn.seat)))
    assert.deepEqual(match.result?.winners, [0])
  }
})
