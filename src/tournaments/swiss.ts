/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed'
import { LIMITS } from '../protocol/limits.ts'

export interface Entrant {
  id: string
  points: number
  met: ReadonlySet<string>
  hadBye: boolean
  blocked: ReadonlySet<string>
}

type Placed = Entrant & { place: number }
type Pair = [Placed, Placed]

const BYE = 'bye'
// The library's time grows with the cube of the players, so it is given a few at a time, from the top down.
const GROUP = 12
// Where each has met fewer than half of the others, all can be paired (Dirac's theorem). So no more are ever needed.
const MOST_REOPENED = LIMITS.swissRounds
const COST = { place: 1, points: 1000, block: 1e8, most: 1e9 }

function isBlocked([a, b]: Pair): boolean {
  return a.blocked.has(b.id) || b.blocked.has(a.id)
}

function costOf(pair: Pair): number {
  const [a, b] = pair
  const apart = COST.points * (a.points - b.points) ** 2 + COST.place * Math.abs(a.place - b.place)
  return apart + (isBlocked(pair) ? COST.block : 0)
}

/** As many pairs as there can be, at the least cost. */
function pairUp(players: Placed[]): { pairs: Pair[]; left: Placed[] } {
  const pool = players.toSorted((a, b) => a.place - b.place)
  const edges: [number, number, number][] = []
  for (const [from, a] of pool.entries()) {
    for (const [to, b] of pool.entries())
      if (from < to && !b.met.has(a.id)) edges.push([from, to, COST.most - costOf([a, b])])
  }
  const mates = blossom(edges, true)
  const matched = pool.map((player, index) => ({ player, mate: pool[mates[index] ?? -1] }))
  return {
    pairs: matched.flatMap(({ player, mate }): Pair[] => (mate && player.place < mate.place ? [[player, mate]] : [])),
    left: matched.flatMap(({ player, mate }) => (mate ? [] : player)),
  }
}

/** Undoes more and more of the lowest pairs, until those who are left over can be paired too, and with no block. */
function pairTheRest(settled: Pair[], rest: Placed[]): Pair[] | null {
  for (let reopened = 0; ; reopened = Math.min(2 * reopened + 2, MOST_REOPENED)) {
    const kept = Math.max(0, settled.length - reopened)
    const { pairs, left } = pairUp([...rest, ...settled.slice(kept).flat()])
    const isLastTry = kept === 0 || reopened === MOST_REOPENED
    if (left.length === 0 && (isLastTry || !pairs.some(isBlocked))) return [...settled.slice(0, kept), ...pairs]
    if (isLastTry) return null
  }
}

/** With an odd number, the bye is one more player: the last, whom those who have had it have met. */
function withBye(ranked: Entrant[]): Entrant[] {
  if (ranked.length % 2 === 0) return ranked
  const met = new Set(ranked.filter(({ hadBye }) => hadBye).map(({ id }) => id))
  return [...ranked, { id: BYE, points: (ranked.at(-1)?.points ?? 0) - 2, met, hadBye: false, blocked: new Set() }]
}

/**
 * Pairs players with like points, who are given best first. No two meet again, and nobody has a second bye, which is
 * a pairing of one. Gives null if that cannot be done.
 */
export function pairSwiss(ranked: Entrant[]): string[][] | null {
  const field = withBye(ranked).map((entrant, place) => ({ ...entrant, place }))
  const settled: Pair[] = []
  let carried: Placed[] = []
  for (let from = 0; from < field.length; from += GROUP) {
    const { pairs, left } = pairUp([...carried, ...field.slice(from, from + GROUP)])
    const putOff = pairs.filter(isBlocked).slice(0, GROUP / 2)
    settled.push(...pairs.filter((pair) => !putOff.includes(pair)))
    carried = [...left, ...putOff.flat()]
  }
  const pairs = pairTheRest(settled, carried)?.sort(([a], [b]) => a.place - b.place)
  return pairs?.map((pair) => pair.map(({ id }) => id).filter((id) => id !== BYE)) ?? null
}
