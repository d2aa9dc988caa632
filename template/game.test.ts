import assert from 'node:assert/strict'
import { test } from 'node:test'
import { engineFor } from 'postcard/engine'
import { checkGame } from 'postcard/testing'
import { game } from './game.ts'

test('the game keeps Postcard’s rules: it ends, can be replayed, and shows no hidden card', () => {
  checkGame(game)
})

test('only the tricks after the last prize score', () => {
  const { newMatch, bot } = engineFor([game])
  const match = newMatch({ game: game.id, options: { handSize: 5 }, seed: 'any' })
  while (match.turn) match.play(bot('standard')(match.view(match.turn.seat)))
  const [mine = 0, theirs = 0] = match.view(0).table?.points ?? []
  assert.equal(mine + theirs, 5)
})
