// Prints the WEIGHTS of src/games/royal-towers/expert/chances.ts. Run it again after changing the playout or the features.
import { seededRandom } from '../../src/bots/random.ts'
import { shuffled } from '../../src/games/expert.ts'
import { features } from '../../src/games/royal-towers/expert/chances.ts'
import { fastStateOf } from '../../src/games/royal-towers/expert/fast-state.ts'
import { playTurn } from '../../src/games/royal-towers/expert/playout.ts'
import { royalTowers } from '../../src/games/royal-towers/game.ts'

const GAMES = 300_000
const MOST_ROUNDS = 50

const random = seededRandom('fit')
const setup = { options: royalTowers.schemas.options.parse({}), seats: 2, firstSeat: 0 }
const weights: number[] = []

function learn(position: number[], won: boolean, rate: number): void {
  const odds = position.reduce((sum, feature, index) => sum + feature * (weights[index] ?? 0), 0)
  const error = Number(won) - 1 / (1 + Math.exp(-odds))
  for (const [index, feature] of position.entries()) weights[index] = (weights[index] ?? 0) + rate * error * feature
}

for (let game = 0; game < GAMES; game++) {
  const fast = fastStateOf(royalTowers.start(setup, (_, cards) => shuffled(cards, random)).state, 0)
  const positions: number[][] = []
  let won: boolean | null = null
  for (let turn = game % 2; won === null && turn < 2 * MOST_ROUNDS; turn++) {
    const isHeros = turn % 2 === 0
    // Positions of one game are much alike, so a few of them teach as much as all.
    if (isHeros && random(4) === 0) positions.push(features(fast))
    if (playTurn(fast, isHeros ? fast.hero : fast.rival, false, random)) won = isHeros
  }
  for (const position of won === null ? [] : positions) learn(position, won === true, 0.003 * (1 - game / GAMES) ** 2)
}

console.log(JSON.stringify(weights.map((weight) => Number(weight.toFixed(2)))))
