import { SERVED } from '../../src/games/served.ts'
import { TUNING, type Tuning } from '../../src/objects/ratings/rule.ts'
import { marginOfError, mean } from '../statistics.ts'
import { type ClubMatch, gradedBots, MATCHES_EACH, MEMBERS, playSeason, type Referee, weightedCoin } from './club.ts'
import { elo, judge, ours, type Rater } from './raters.ts'

interface Club {
  name: string
  referee: Referee
  seats: number
  /** The others stand for games that a server may be given, of which the fit knows nothing. */
  isFitted: boolean
}

const SEASONS = { fit: 50, heldOut: 100 }
// The share of moves that a club's weakest bot plays at random. With these, the strongest beats it about nine times in ten.
const WORST: Record<string, number> = { 'kings-corners': 0.7, 'royal-towers': 0.3 }

const CLUBS: Club[] = [
  ...SERVED.flatMap((game) =>
    [2, 4, 6]
      .filter((seats) => seats >= game.minSeats && seats <= game.maxSeats)
      .map((seats) => ({
        name: `${game.name}, ${seats} seats`,
        referee: gradedBots(game, WORST[game.id] ?? 0.5),
        seats,
        isFitted: true,
      })),
  ),
  ...[0.25, 0.5, 1].map((spread) => ({
    name: `Not fitted: spread ${spread}`,
    referee: weightedCoin(spread),
    seats: 2,
    isFitted: false,
  })),
]

const CANDIDATES: Tuning[] = [80, 90, 100, 110, 120, 140, 200, 350].flatMap((deviation) =>
  [0.03, 0.06].flatMap((volatility) => [0.5, 0.75, 1, 1.25].map((damping) => ({ deviation, volatility, damping }))),
)

function seasonsOf({ name, referee, seats }: Club, purpose: keyof typeof SEASONS): ClubMatch[][] {
  return Array.from({ length: SEASONS[purpose] }, (_, season) =>
    playSeason(referee, seats, `${name}:${purpose}:${season}`),
  )
}

/** One tuning serves every game, so the best is the one whose least lead over Elo, in any club, is greatest. */
function fit(): Tuning | undefined {
  const lossOf = (rater: () => Rater, seasons: ClubMatch[][]): number =>
    mean(seasons.map((season) => judge(rater(), season).logLoss))
  const clubs = CLUBS.filter(({ isFitted }) => isFitted)
    .map((club) => seasonsOf(club, 'fit'))
    .map((seasons) => ({ seasons, toBeat: lossOf(() => elo(32), seasons) }))
  const leadOf = (tuning: Tuning): number =>
    Math.min(...clubs.map(({ seasons, toBeat }) => toBeat - lossOf(() => ours(tuning), seasons)))
  return CANDIDATES.map((tuning) => ({ tuning, lead: leadOf(tuning) }))
    .toSorted((a, b) => b.lead - a.lead)
    .at(0)?.tuning
}

function report(club: Club): string {
  const verdicts = seasonsOf(club, 'heldOut').map((season) => ({
    own: judge(ours(TUNING), season),
    elo: judge(elo(32), season),
  }))
  const leads = verdicts.map(({ own, elo }) => elo.logLoss - own.logLoss)
  const inTopThree = (rater: 'own' | 'elo'): number => verdicts.filter((each) => each[rater].placeOfBest <= 3).length
  const cells = [
    club.name,
    Math.LN2.toFixed(3),
    mean(verdicts.map(({ elo }) => elo.logLoss)).toFixed(3),
    mean(verdicts.map(({ own }) => own.logLoss)).toFixed(3),
    `${mean(leads).toFixed(3)} ± ${marginOfError(leads).toFixed(3)}`,
    `${inTopThree('own')} (Elo: ${inTopThree('elo')})`,
  ]
  return `| ${cells.join(' | ')} |`
}

console.log(`A season is ${MATCHES_EACH} matches each, among ${MEMBERS} bots.`)
console.log(`Best on ${SEASONS.fit} seasons of each game's clubs: ${JSON.stringify(fit())}`)
console.log(`In use, and judged on ${SEASONS.heldOut} other seasons: ${JSON.stringify(TUNING)}\n`)
console.log('| Club | Coin | Elo, K = 32 | Postcard | Lead over Elo | Seasons with the strongest in the top three |')
console.log('| --- | --- | --- | --- | --- | --- |')
for (const club of CLUBS) console.log(report(club))
