import type { PairingState, TournamentState } from './state.ts'

export interface Score {
  rank: number
  points: number
  tiebreak: number
  played: number
}

function earned({ status, winner }: PairingState, player: string): number {
  if (status !== 'finished') return 0
  return winner === null ? 1 : winner === player ? 2 : 0
}

/** Each member's pairings, in the order of the rounds. */
export function pairingsByPlayer({ members, pairings }: TournamentState): Map<string, PairingState[]> {
  const byPlayer = new Map(members.map(({ profile }): [string, PairingState[]] => [profile.id, []]))
  for (const pairing of pairings.flat()) for (const player of pairing.players) byPlayer.get(player)?.push(pairing)
  return byPlayer
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

export function pointsOf(player: string, pairings: PairingState[]): number {
  return sum(pairings.map((pairing) => earned(pairing, player)))
}

/** The best first. It is worked out afresh from the results, so their order and their repeats cannot matter. */
export function scoresOf(tournament: TournamentState): Map<string, Score> {
  const byPlayer = [...pairingsByPlayer(tournament)]
  const points = new Map(byPlayer.map(([player, pairings]) => [player, pointsOf(player, pairings)]))
  const unranked = byPlayer.map(([player, pairings]) => {
    const played = pairings.filter(({ match, status }) => match !== null && status === 'finished')
    const credits = played.map((pairing) => {
      const theirs = points.get(pairing.players.find((other) => other !== player) ?? '') ?? 0
      return tournament.format === 'swiss' ? theirs : (theirs * earned(pairing, player)) / 2
    })
    return { player, points: points.get(player) ?? 0, tiebreak: sum(credits), played: played.length }
  })
  const scores = new Map<string, Score>()
  let above: Score | null = null
  for (const { player, ...score } of unranked.sort((a, b) => b.points - a.points || b.tiebreak - a.tiebreak)) {
    const rank: number =
      above?.points === score.points && above.tiebreak === score.tiebreak ? above.rank : scores.size + 1
    above = { rank, ...score }
    scores.set(player, above)
  }
  return scores
}
