import type { JSX } from 'preact'
import { shownNames } from '../../boards/names.ts'
import { WHAT_A_BLOCK_DOES } from '../../people/block-words.ts'
import { Report } from '../../people/report.tsx'
import { Failure, useAction } from '../../shell/action.tsx'
import { Fetching, useFetched } from '../../shell/fetched.tsx'
import { PlayerName } from '../../shell/player-name.tsx'
import { useStore } from '../../shell/store.ts'
import type { RoomProps } from '../waiting/host.ts'
import { blocked, readBlocks, setBlocked } from './blocks.ts'

/** The other people at the table, each with buttons to block and to report them. */
export function Blocking({ live, match: { id, seats, you } }: RoomProps): JSX.Element {
  const known = useFetched(readBlocks)
  const ids = useStore(blocked)
  const action = useAction()
  const names = shownNames(seats)
  const toggle = (player: string): (() => void) =>
    action.handle(async () => {
      await setBlocked(player, !ids.includes(player))
      live.reread()
    })
  if (!known.value) return <Fetching of={known} what="your blocks" />
  return (
    <>
      <p class="muted">{WHAT_A_BLOCK_DOES}</p>
      {seats.map(({ seat, player }) => {
        if (!player || seat === you?.seat) return null
        const verb = ids.includes(player) ? 'Unblock' : 'Block'
        return (
          <div key={player} class="row">
            <span class="grow">
              <PlayerName player={player} name={names[seat] ?? ''} />
            </span>
            <button type="button" aria-label={`${verb} ${names[seat]}`} onClick={toggle(player)}>
              {verb}
            </button>
            <Report player={player} name={names[seat] ?? ''} match={id} />
          </div>
        )
      })}
      <Failure of={action} />
    </>
  )
}
