import { expect, test } from 'vitest'
import { type BotLevel, chooseMove } from '../../../src/bots/bots.ts'
import { seededRandom } from '../../../src/bots/random.ts'
import { seedFromText, shuffleCards } from '../../../src/cards/shuffle.ts'
import type { Game, Shuffle } from '../../../src/games/game.ts'
import { kingsCorners } from '../../../src/games/kings-corners/game.ts'
import { royalTowers } from '../../../src/games/royal-towers/game.ts'
import { seatView } from '../../../src/games/view.ts'
import * as corners from '../games/kings-corners/position.ts'
import * as towers from '../games/royal-towers/position.ts'

function playMatch(game: Game, levels: [BotLevel, BotLevel], number: number) {
  const seed = seedFromText(`match ${number}`)
  const shuffle: Shuffle = (index, cards) => shuffleCards(seed, ['', ''], index, cards)
  const random = seededRandom(`bots ${number}`)
  const options = game.schemas.options.parse({})
  let { state } = game.start({ options, seats: 2, firstSeat: number % 2 }, shuffle)
  while (!game.ending(state)) {
    const view = seatView(game, state, options, game.turn(state).seat)
    const move = chooseMove(levels[view.seat === 0 ? 0 : 1], game, view, random)
    const illegal = game.check(view, move)
    if (illegal) throw new Error(illegal.detail)
    state = game.apply(state, move, shuffle).state
  }
  const [first = 0, second = 0] = game.standings(state)
  return { won: first > second, ending: game.ending(state) }
}

const series = (game: Game, levels: [BotLevel, BotLevel], length: number) =>
  Array.from({ length }, (_, number) => playMatch(game, levels, number))

test.each([kingsCorners, royalTowers])('standard wins at least 95 in 100 matches of $name against random', (game) => {
  expect(series(game, ['standard', 'random'], 200).filter((match) => match.won).length).toBeGreaterThanOrEqual(190)
})

test.each([kingsCorners, royalTowers])('two standard bots play $name out, without stalling', (game) => {
  expect(series(game, ['standard', 'standard'], 50).filter((match) => match.ending !== 'played-out')).toEqual([])
})

function cornersTurn(given: Parameters<typeof corners.position>[0]) {
  const moves: string[] = []
  for (let state = corners.position(given); state.turn.number === 1; ) {
    const move = kingsCorners.formatMove(kingsCorners.standardMove(corners.view(state), seededRandom('')))
    moves.push(move)
    state = corners.play(state, move)
  }
  return moves.join(', ')
}

test('standard plays a card that lets a pile move, and fills the emptied side with its longest run', () => {
  expect(cornersTurn({ hand: '8H QD 4C 3D', N: '9S', E: '7C', S: 'AS', W: 'AD' })).toBe(
    'play 8H N, move E N, play 4C E, play 3D E, end',
  )
})

test('standard fills a side with a card that another side can move onto', () => {
  expect(cornersTurn({ hand: 'KS 5H 10C', E: '4S', S: '8S', W: '8C' })).toBe(
    'play KS NE, play 5H N, move E N, play 10C E',
  )
})

test('standard wins a side back before it spends that side on a run', () => {
  expect(cornersTurn({ hand: 'QC JH 2H 5S', E: 'AS', S: '9D', W: '9H' })).toBe(
    'play 2H N, move E N, play QC E, play JH E, end',
  )
})

const towersMove = (given: Parameters<typeof towers.position>[0]) =>
  royalTowers.formatMove(royalTowers.standardMove(towers.view(towers.position(given)), seededRandom('')))

test('standard demolishes a tower whose suit is locked up in other towers', () => {
  expect(towersMove({ mine: ['KH 2H 3H 4H 5H', 'QH 10H'], theirs: ['AH 6H 7H 8H 9H'] })).toBe('demolish QH')
})

test('standard demolishes the lower of two towers that cannot both be finished', () => {
  expect(towersMove({ mine: ['KH 2H 3H', 'QH 4H'], theirs: ['AH 6H 7H 8H 9H'] })).toBe('demolish QH')
})

test('standard keeps a tower that a cap can still finish, unless that royal is buried', () => {
  const mine = ['KH 2H 3H 4H 5H', 'QH 6H 7H 8H']
  expect(towersMove({ mine, theirs: ['AH 9H 10H'] })).toBe('draw stock')
  expect(towersMove({ mine, theirs: ['AH 9H 10H / JH'] })).toBe('demolish QH')
})

test('standard steals the higher tower, and takes a discard only when it can use it', () => {
  expect(towersMove({ hand: 'AS AC', theirs: ['KC 2C', 'QS 2S 3S'] })).toBe('steal AS QS')
  expect(towersMove({ mine: ['KH'], discard: '5H' })).toBe('draw discard')
  expect(towersMove({ mine: ['KH'], discard: '5C' })).toBe('draw stock')
})

test('a seed gives the same numbers again, another seed gives others, and they are spread evenly', () => {
  const rolls = (seed: string) => {
    const random = seededRandom(seed)
    return Array.from({ length: 6000 }, () => random(6))
  }
  expect(rolls('a')).toEqual(rolls('a'))
  expect(rolls('a')).not.toEqual(rolls('b'))
  for (let face = 0; face < 6; face++) {
    expect(Math.abs(rolls('a').filter((roll) => roll === face).length - 1000)).toBeLessThan(100)
  }
})
