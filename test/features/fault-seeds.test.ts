import { inject, test } from 'vitest'
import { simulate } from '../worker/simulation/simulate.ts'
import { simulateTournament } from '../worker/simulation/tournaments.ts'
import { useMail } from '../worker/support/mail.ts'

useMail()

const { first, count } = inject('seeds') ?? { first: 1, count: 8 }

for (let seed = first; seed < first + count; seed++) {
  test(`every promise is kept through the faults of seed ${seed}`, async ({ task }) => {
    task.meta.tally = {}
    await simulate(seed, task.meta.tally)
    await simulateTournament(seed, task.meta.tally)
  })
}
