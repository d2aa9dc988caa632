import { useEffect } from 'preact/hooks'
import type { Match } from '../../../client/index.ts'
import { loadRules, type Rules } from '../../rules/load.ts'

let rules: Rules | null = null

/** Fetches the rules once it is the player's turn. Not at their first in a match, so that a newcomer's visit stays light. */
export function useRulesForPreviews({ you }: Match): void {
  const isWanted = Boolean(you?.lastMoved) && you?.legalMoves.some(({ final }) => !final)
  useEffect(() => {
    if (!isWanted) return
    // Without them, the server previews each move.
    loadRules().then(
      (loaded) => {
        rules = loaded
      },
      () => {},
    )
  }, [isWanted])
}

/** Null if the server must be asked. */
export function previewOnDevice(match: Match, moves: string[]): Match | null {
  return rules?.preview(match, moves) ?? null
}
