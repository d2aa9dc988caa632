import type { List, Page } from '../../client/index.ts'

const LONGEST_PAGE = 200

/** The start of a list, however many pages that takes. */
export async function firstItems<Item>(list: List<Item>, count: number): Promise<Page<Item>> {
  const items: Item[] = []
  let next: string | null = null
  do {
    const limit = Math.min(count - items.length, LONGEST_PAGE)
    const page: Page<Item> = await list.page({ limit, cursor: next ?? undefined })
    items.push(...page.items)
    next = page.next
  } while (next !== null && items.length < count)
  return { items, next }
}
