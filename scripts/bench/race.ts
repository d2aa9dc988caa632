import { setTimeout as pause } from 'node:timers/promises'
import { median } from '../statistics.ts'
import type { Contender, NextMove } from './contenders.ts'
import { timed } from './http.ts'
import { figure, type Panel, ratio, report } from './report.ts'

export const ROUNDS = 5
const AT_ONCE = 32
const WARM_UP_MOVES = 40
const TIMED_MOVES = 100
const BURST = 2000

function panelOf(title: string, contenders: Contender[], rounds: number[][]): Panel {
  const of = (index: number): number[] => rounds.map((round) => round[index] ?? Number.NaN)
  console.log(`\n${title}`)
  for (const [index, { name }] of contenders.entries()) {
    report(
      `  ${name}`,
      `${figure(median(of(index))).padEnd(7)} ${index === 0 ? '' : `Postcard is ${ratio(of(0), of(index))} this`}`,
    )
  }
  return { title, bars: contenders.map(({ name }, index) => [name, median(of(index))]) }
}

async function newMatches(contender: Contender, count: number): Promise<NextMove[]> {
  const matches: NextMove[] = []
  while (matches.length < count) matches.push(await contender.newMatch())
  return matches
}

/** Gives the runtime's compiler its time before anything is measured. */
export async function warmUp(contender: Contender): Promise<void> {
  const play = async (next: NextMove): Promise<void> => {
    for (let move = 0; move < WARM_UP_MOVES; move++) await next()
  }
  await Promise.all((await newMatches(contender, AT_ONCE)).map(play))
}

/** The median time of each piece of work. They take turns, one by one, so that a slow moment of the machine's hits all alike. */
export async function interleaved(works: (() => Promise<unknown>)[], count: number, apart: number): Promise<number[]> {
  const times = works.map((): number[] => [])
  for (let turn = 0; turn < count; turn++) {
    for (const [index, work] of works.entries()) {
      times[index]?.push(await timed(work))
      await pause(apart)
    }
  }
  return times.map(median)
}

/** Postcard must be the first contender. */
export async function raceLatency(contenders: Contender[]): Promise<Panel> {
  const rounds: number[][] = []
  while (rounds.length < ROUNDS) {
    const round: number[] = []
    // In blocks rather than move by move, so that each one's moves are 10 ms apart and its late writes are its own burden.
    for (const contender of contenders)
      round.push(...(await interleaved([await contender.newMatch()], TIMED_MOVES, 10)))
    rounds.push(round)
  }
  return panelOf('Median latency of a move, in ms (less is better)', contenders, rounds)
}

async function movesPerSecond(contender: Contender): Promise<number> {
  const matches = await newMatches(contender, AT_ONCE)
  await pause(500)
  const end = performance.now() + BURST
  let moves = 0
  const play = async (next: NextMove): Promise<void> => {
    for (; performance.now() < end; moves++) await next()
  }
  const elapsed = await timed(() => Promise.all(matches.map(play)))
  await pause(500)
  return (1000 * moves) / elapsed
}

export async function raceThroughput(contenders: Contender[]): Promise<Panel> {
  const rounds: number[][] = []
  while (rounds.length < ROUNDS) {
    const round: number[] = []
    for (const contender of contenders) round.push(await movesPerSecond(contender))
    rounds.push(round)
  }
  return panelOf(`Moves a second over ${AT_ONCE} matches (more is better)`, contenders, rounds)
}
