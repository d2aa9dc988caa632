import { useEffect } from 'preact/hooks'
import { session } from '../../shell/session.ts'
import { createStore } from '../../shell/store.ts'

/** The ids of the players whom the viewer has blocked. A block takes a moment to reach a match, and must show at once. */
export const blocked = createStore<string[]>([])

export async function readBlocks(): Promise<true> {
  const blocks = await session.get().client.people.blocks().all()
  blocked.set(blocks.map(({ player }) => player))
  return true
}

/** The list is kept only while a chat is shown, since it can be changed on other screens. */
export function useBlocks(isNeeded: boolean): void {
  useEffect(() => {
    // Without the list, the server still hides what it must.
    if (isNeeded) readBlocks().catch(() => {})
  }, [isNeeded])
  useEffect(() => () => blocked.set([]), [])
}

export async function setBlocked(player: string, isBlocked: boolean): Promise<void> {
  const { people } = session.get().client
  await (isBlocked ? people.block(player) : people.unblock(player))
  blocked.set([...blocked.get().filter((id) => id !== player), ...(isBlocked ? [player] : [])])
}
