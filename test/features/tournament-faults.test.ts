import { afterEach, expect, test, vi } from 'vitest'
import { TournamentOutbox } from '../../src/objects/tournament/tournament-outbox.ts'
import { TournamentObject } from '../../src/worker.ts'
import { crashTournament, simulateTournament } from '../worker/simulation/tournaments.ts'

afterEach(() => vi.restoreAllMocks())

test.each(['call lost', 'call’s answer lost', 'write refused'])(
  'with one “%s” at any step, each pairing is made once and each match counts once',
  { timeout: 240_000 },
  async (fault) => {
    let steps = 0
    while (await crashTournament(fault, steps)) steps += 1
    expect(steps).toBeGreaterThan(10)
  },
)

test('the simulation finds a result that goes to the wrong player', async () => {
  const { report } = TournamentObject.prototype
  vi.spyOn(TournamentObject.prototype, 'report').mockImplementation(function (match, told) {
    return report.call(this, match, { ...told, winner: 0 })
  })
  await expect(simulateTournament(1).then(() => simulateTournament(2))).rejects.toThrow('results:')
})

test('the simulation finds a tournament that never repeats a call', async () => {
  vi.spyOn(TournamentOutbox.prototype, 'dueAt').mockReturnValue(null)
  // The call that is lost may be to a match, or to a player's list.
  await expect(simulateTournament(1)).rejects.toThrow(/^Seed 1: (stuck|lists):/)
})
