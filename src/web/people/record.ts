import type { Opponent } from '../../client/index.ts'

/** Such as "won 3, lost 1". */
export function describeRecord({ won, lost, drawn }: Opponent): string {
  return `won ${won}, lost ${lost}${drawn > 0 ? `, drew ${drawn}` : ''}`
}
