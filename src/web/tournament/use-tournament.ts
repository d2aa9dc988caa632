import { useRef } from 'preact/hooks'
import type { Pairing, Tournament } from '../../client/index.ts'
import { type Fetched, useFetched } from '../shell/fetched.tsx'
import { inbox } from '../shell/inbox.ts'
import { useCodeInAddress } from '../shell/invite.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { useWhileActive } from '../shell/while-active.ts'

const REFRESH_EVERY = 10_000
const WHILE_DEALING = 2000

export interface Shown {
  tournament: Tournament
  /** The round of the pairings, or 0 before the first. */
  round: number
  pairings: Pairing[]
}

/** What the parts of a tournament's page are given. */
export interface TournamentProps {
  tournament: Tournament
  /** The code in the address. */
  invite: string | undefined
  refresh(): Promise<void>
}

export const isOver = ({ status }: Tournament): boolean => status === 'finished' || status === 'cancelled'

/** A tournament and the pairings of one round, by default the latest. It has no socket, so it is asked again now and then. */
export function useTournament(id: string, invite: string | undefined, wanted: number | null): Fetched<Shown> {
  const { client } = useStore(session)
  const ownMatches = useStore(inbox)?.flatMap(({ tournament, status }) => (tournament?.id === id ? status : []))
  // On a slow line, a look that began afresh at each tick would never end.
  const looks = useRef(0)

  async function load(): Promise<Shown> {
    // A newcomer has a new client by the time that they have joined.
    const { tournaments } = session.get().client
    looks.current++
    try {
      const tournament = await tournaments.get(id, { invite })
      const round = wanted ?? tournament.round
      return { tournament, round, pairings: round > 0 ? await tournaments.pairings(id, { round, invite }).all() : [] }
    } finally {
      looks.current--
    }
  }

  const fetched = useFetched(load, [client, invite, wanted, ownMatches?.join() ?? ''])
  const { value, error } = fetched
  useWhileActive(
    () => value && !error && looks.current === 0 && !isOver(value.tournament) && fetched.refresh(),
    value?.pairings.some(({ status }) => status === 'waiting') ? WHILE_DEALING : REFRESH_EVERY,
  )

  useCodeInAddress(value?.tournament.invite?.code)
  return fetched
}
