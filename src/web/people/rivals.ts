import type { Block, Opponent, Postcard } from '../../client/index.ts'
import { useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { isolated } from '../shell/words.ts'
import { describeRecord } from './record.ts'

const MOST_CHOICES = 50

const isAmong = (blocks: Block[], id: string): boolean => blocks.some(({ player }) => player === id)

/** The latest opponents, less those who are blocked. */
export async function latestRivals(
  { people }: Postcard,
  count: number,
): Promise<{ rivals: Opponent[]; hasMore: boolean; blocks: Block[] }> {
  const blocks = await people.blocks().all()
  const { items, next } = await firstItems(people.opponents(), count + blocks.length)
  const rivals = items.filter(({ player }) => !isAmong(blocks, player))
  return { rivals: rivals.slice(0, count), hasMore: next !== null || rivals.length > count, blocks }
}

/** The players who can be chosen for a seat, as ids with their labels: past opponents, and `wanted`. */
export function useRivals(wanted: string | null): (readonly [string, string])[] {
  const { token, client } = useStore(session)
  const { value } = useFetched(async () => {
    if (!token) return null
    const { rivals, blocks } = await latestRivals(client, MOST_CHOICES)
    const known = rivals.map((each) => [each.player, `${isolated(each.name)} (you ${describeRecord(each)})`] as const)
    if (!wanted || isAmong(blocks, wanted) || known.some(([id]) => id === wanted)) return known
    return [[wanted, (await client.people.get(wanted)).name] as const, ...known]
  }, [client])
  // The choice stands while its name is on its way, so that a quick tap cannot drop it.
  return value ?? (wanted ? [[wanted, 'The player whom you chose']] : [])
}
