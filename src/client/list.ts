import type { Query, Transport } from './transport.ts'
import type { Page } from './types.ts'

/** A list on the server. `for await` over it fetches each page as it is needed. */
export class List<Item> implements AsyncIterable<Item> {
  readonly #fetchPage: (query: Query) => Promise<Page<Item>>

  constructor(transport: Transport, path: string, query: Query = {}, signal?: AbortSignal) {
    this.#fetchPage = (paging) => transport.json('GET', path, { query: { ...query, ...paging }, signal })
  }

  page(paging: { limit?: number; cursor?: string } = {}): Promise<Page<Item>> {
    return this.#fetchPage(paging)
  }

  async all(): Promise<Item[]> {
    const items: Item[] = []
    for await (const item of this) items.push(item)
    return items
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Item> {
    let cursor: string | undefined
    do {
      const page = await this.page({ limit: 200, cursor })
      yield* page.items
      cursor = page.next ?? undefined
    } while (cursor !== undefined)
  }
}
