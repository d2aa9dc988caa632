import { expect, test } from 'vitest'
import { kingsCorners } from '../../../src/games/kings-corners/game.ts'
import { royalTowers } from '../../../src/games/royal-towers/game.ts'
import { WITH_TRICKS } from '../../games/catalogues.ts'

const gameOf = (notation: string) => WITH_TRICKS.latest.find((game) => game.parseMove(notation).ok)

test.each([
  ['  PLAY  7h   ne ', 'play 7H NE', 'played 7H on NE'],
  ['play ten of hearts n', 'play 10H N', 'played 10H on N'],
  ['play 7s s', 'play 7S S', 'played 7S on S'],
  ['Move n E', 'move N E', 'moved the N pile onto E'],
  ['END', 'end', 'ended the turn'],
  ['Draw Stock', 'draw stock', 'drew from the stock'],
  ['start 🂡', 'start AS', 'started a tower with AS'],
  ['steal A♠ Q♠', 'steal AS QS', 'stole the QS tower with AS'],
  ['build five of hearts king of hearts', 'build 5H KH', 'built 5H on the KH tower'],
  ['build h5 K of hearts', 'build 5H KH', 'built 5H on the KH tower'],
  ['discard ♣3', 'discard 3C', 'discarded 3C'],
  ['demolish kh', 'demolish KH', 'demolished the KH tower'],
])('%j is %s', (typed, notation, sentence) => {
  const game = gameOf(typed)
  const parsed = game?.parseMove(typed)
  expect(parsed?.ok && [game?.formatMove(parsed.move), game?.describeMove(parsed.move)]).toEqual([notation, sentence])
})

test.each([
  ['pass', '"pass" is not a move: begin with play, move or end.', kingsCorners],
  ['constructor', 'is not a move', kingsCorners],
  ['play 7H', 'Name a card and then a pile', kingsCorners],
  ['play ten of hearts', 'Name a card and then a pile', kingsCorners],
  ['play 7H X', '"X" is not a pile', kingsCorners],
  ['play 1H N', 'write AH or 10H', kingsCorners],
  ['move N', 'Name two piles', kingsCorners],
  ['move N up', '"up" is not a pile', kingsCorners],
  ['end turn', 'nothing after it', kingsCorners],
  ['draw', '"draw stock" or "draw discard"', royalTowers],
  ['build 5H', "then the tower's base", royalTowers],
  ['build 1H KH', 'write AH or 10H', royalTowers],
  ['steal AS QX', '"QX" is not a card', royalTowers],
  ['trade 3C', 'whole hand', royalTowers],
])('%j gets the help %j', (typed, help, game) => {
  expect(game.parseMove(typed)).toEqual({ ok: false, detail: expect.stringContaining(help) })
})

test('an error echoes little of what was typed, and no control character', () => {
  const noise = `\u001b[2J\u009b\u202e${'x'.repeat(5000)}`
  for (const game of WITH_TRICKS.latest) {
    for (const shape of ['_', 'play _ N', 'play 7H _', 'move _ N', 'start _', 'build _ KH', 'steal AS _']) {
      const parsed = game.parseMove(shape.replace('_', noise))
      expect(parsed).toEqual({ ok: false, detail: expect.stringMatching(/^\P{C}{1,140}$/u) })
    }
  }
})

test('a move in JSON takes any spelling of a card, and no unknown field', () => {
  const move = { type: 'play', card: 'th', to: 'N' }
  expect(kingsCorners.schemas.move.parse(move)).toEqual({ ...move, card: '10H' })
  expect(kingsCorners.schemas.move.safeParse({ ...move, seat: 1 }).success).toBe(false)
})
