import type { Match } from '../../../client/index.ts'
import { session } from '../../shell/session.ts'
import { useStore } from '../../shell/store.ts'
import type { MatchProps } from '../live-match.ts'

export type RoomProps = Pick<MatchProps, 'live' | 'match'>

/** Whoever may start the match, cancel it and free its seats. */
export function hostOf({ organiser, seats, host }: Match): { player: string | null; name: string | null } {
  return organiser ?? seats[host] ?? { player: null, name: null }
}

export function useIsHost({ organiser, you, host }: Match): boolean {
  const { player } = useStore(session)
  return organiser ? organiser.player === player?.id : you?.seat === host
}
