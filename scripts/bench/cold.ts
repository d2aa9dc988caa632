import { setTimeout as pause } from 'node:timers/promises'
import { median } from '../statistics.ts'
import { type NextMove, startFloor, startPostcard } from './contenders.ts'
import { timed } from './http.ts'
import { ROUNDS, warmUp } from './race.ts'
import { figure, ratio, report } from './report.ts'

const MATCHES = 30
const ASLEEP_FOR = 35_000
// Each move's late writes are done before the next is timed.
const APART = 300

/** Moves in matches whose objects, and whose players', have all been asleep. */
export async function raceCold(): Promise<void> {
  const [postcard, floor] = [await startPostcard(), await startFloor()]
  for (const contender of [postcard, floor]) await warmUp(contender)
  const pairs: NextMove[][] = []
  while (pairs.length < MATCHES) pairs.push([await postcard.newMatch(), await floor.newMatch()])
  const rounds: [number[], number[]] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    await pause(ASLEEP_FOR)
    const times: number[][] = [[], []]
    for (const pair of pairs) {
      for (const [index, next] of pair.entries()) {
        times[index]?.push(await timed(next))
        await pause(APART)
      }
    }
    for (const [index, each] of times.entries()) rounds[index]?.push(median(each))
  }
  const [ours, floors] = rounds.map((medians) => figure(median(medians)))
  report('A cold move, against the floor’s', `${ours} ms against ${floors}: ${ratio(...rounds)}`)
  for (const { stop } of [postcard, floor]) await stop()
}
