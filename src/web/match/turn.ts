import { useState } from 'preact/hooks'
import { isProblem, type LegalMove, type Match } from '../../client/index.ts'
import { notify, notifyFailure } from '../shell/notices.tsx'
import type { LiveMatch } from './live-match.ts'

export interface Turn {
  /** The match as the moves so far would leave it. */
  shown: Match
  /** The moves that have been previewed and not yet sent, in notation. */
  unsent: string[]
  busy: boolean
  pick(move: LegalMove): Promise<void>
  undo(): void
}

interface Step {
  notation: string
  match: Match
}

/** Builds a turn with previews, and sends it whole at its final move. */
export function useTurn(live: LiveMatch, match: Match): Turn {
  const [built, setBuilt] = useState<Step[]>([])
  const [busy, setBusy] = useState(false)
  // Previews of an older version no longer hold.
  const steps = built.filter((step) => step.match.version === match.version)
  const unsent = steps.map(({ notation }) => notation)

  async function pick({ notation, final }: LegalMove): Promise<void> {
    if (busy) return
    setBusy(true)
    const { matches } = live.client
    try {
      if (final) live.show((await matches.play(match, [...unsent, notation])).match)
      else setBuilt([...steps, { notation, match: (await matches.preview(match, [...unsent, notation])).match }])
    } catch (error) {
      if (!isProblem(error, 'stale-version', 'not-your-turn', 'match-not-active')) return notifyFailure(error)
      notify('The match had moved on, so that was not played. The table is now up to date.')
      await live.refresh().catch(notifyFailure)
    } finally {
      setBusy(false)
    }
  }

  return { shown: steps.at(-1)?.match ?? match, unsent, busy, pick, undo: () => setBuilt(steps.slice(0, -1)) }
}
