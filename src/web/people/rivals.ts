import type { Block, Opponent, Postcard } from '../../client/index.ts'
import { useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { isolate } from '../shell/words.ts'
import { describeRecord } from './record.ts'

const MOST_CHOICES = 50

const isAmong = (list: { player: string }[], id: string): boolean => list.some(({ player }) => player === id)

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

/** The players who can be chosen for a seat, as ids with their labels: past opponents, bot accounts and `wanted`. */
export function useRivals(wanted: string | null): (readonly [string, string])[] {
  const { token, client, player } = useStore(session)
  // A bot account is on the list of bots, but cannot play itself.
  const ownBot = player?.bot ? player.id : null
  const { value } = useFetched(async () => {
    if (!token) return null
    const [{ rivals, blocks }, { items: bots }] = await Promise.all([
      latestRivals(client, MOST_CHOICES),
      firstItems(client.people.bots(), MOST_CHOICES),
    ])
    const met = rivals.map((each) => {
      const kind = bots.some(({ id }) => id === each.player) ? 'bot account; ' : ''
      return [each.player, `${isolate(each.name)} (${kind}you ${describeRecord(each)})`] as const
    })
    const unmet = bots.filter(({ id }) => id !== ownBot && !isAmong(blocks, id) && !isAmong(rivals, id))
    const known = [...met, ...unmet.map(({ id, name }) => [id, `${isolate(name)} (bot account)`] as const)]
    if (!wanted || isAmong(blocks, wanted) || known.some(([id]) => id === wanted)) return known
    return [[wanted, (await client.people.get(wanted)).name] as const, ...known]
  }, [client, ownBot])
  // The choice stands while its name is on its way, so that a quick tap cannot drop it.
  return value ?? (wanted ? [[wanted, 'The player whom you chose']] : [])
}
