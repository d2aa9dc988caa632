import type { JSX } from 'preact'
import type { MatchEvent } from '../../client/index.ts'
import { AnyFelt } from '../boards/any-felt.tsx'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import type { MatchProps } from './live-match.ts'
import { sceneAt } from './scene.ts'

/** The table as a deal's last move left it, if the game shows one between its deals. */
export function DealTable({ live, match, move }: MatchProps & { move: MatchEvent }): JSX.Element | null {
  const page = useFetched(
    () => live.client.matches.positions(match.id, { after: move.seq - 1, invite: live.invite }).page({ limit: 1 }),
    [move.seq],
  )
  const [position] = page.value?.items ?? []
  if (!position) return <Fetching of={page} what="the table" />
  if (position.turn !== null) return null
  return (
    <AnyFelt
      key={position.seq}
      name="The table at the end of the deal"
      scene={sceneAt(match, position)}
      news={[]}
      moves={[]}
      onMove={() => {}}
    />
  )
}
