import { useFetched } from '../shell/fetched.tsx'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { describeRecord } from './record.ts'

/** The players who can be chosen for a seat, as ids with their labels: past opponents, and `wanted`. */
export function useRivals(wanted: string | null): (readonly [string, string])[] {
  const { token, client } = useStore(session)
  const { value } = useFetched(async () => {
    if (!token) return []
    const { items } = await client.people.opponents().page()
    const known = items.map((each) => [each.player, `${each.name} (you ${describeRecord(each)})`] as const)
    if (!wanted || known.some(([id]) => id === wanted)) return known
    return [[wanted, (await client.people.get(wanted)).name] as const, ...known]
  }, [client])
  // The choice stands while its name is on its way, so that a quick tap cannot drop it.
  return value?.[0] ? value : wanted ? [[wanted, 'The player whom you chose']] : []
}
