import { useState } from 'preact/hooks'
import { type Admin, isProblem, type List, type Page } from '../../client/index.ts'
import { type Fetched, useFetched } from '../shell/fetched.tsx'
import { firstItems } from '../shell/first-items.ts'
import { readSaved, save } from '../shell/saved.ts'
import { anonymous } from '../shell/session.ts'
import { createStore, useStore } from '../shell/store.ts'

const WRONG_SECRET = 'That is not this server’s operator’s secret.'
const AT_A_TIME = 20

/** The operator's secret. It is kept for this tab alone. */
export const secret = createStore(readSaved('operator', 'sessionStorage'))

/** Why the last secret was forgotten, if it was refused. */
export const refusal = createStore<string | null>(null)

/** It goes up whenever what the page shows may be out of date. */
const revision = createStore(0)

export const refreshAll = (): void => revision.set(revision.get() + 1)

function keep(kept: string | null, why: string | null = null): void {
  save('operator', kept, 'sessionStorage')
  refusal.set(why)
  secret.set(kept)
}

export function unlock(typed: string): void {
  // No other character can be sent in a header.
  if (/^[ -~\xa0-\xff]+$/.test(typed.trim())) keep(typed.trim())
  else keep(null, WRONG_SECRET)
}

export const lock = (): void => keep(null)

/** Calls the operator's routes. A refused secret locks the page, and must not pass for a player's revoked token. */
export async function ask<Answer>(request: (admin: Admin) => Promise<Answer>): Promise<Answer> {
  const used = secret.get()
  try {
    return await request(anonymous.withToken(used ?? '').admin)
  } catch (error) {
    if (!isProblem(error, 'unauthenticated')) throw error
    if (used === secret.get()) keep(null, WRONG_SECRET)
    throw new Error(WRONG_SECRET)
  }
}

/** Even a change that fails may have been made, so the page is read again either way. */
export function change<Answer>(request: (admin: Admin) => Promise<Answer>): Promise<Answer> {
  return ask(request).finally(refreshAll)
}

/** Fetched again after each change. */
export function useAsked<Value>(request: (admin: Admin) => Promise<Value>, inputs: unknown[] = []): Fetched<Value> {
  return useFetched(() => ask(request), [useStore(revision), ...inputs])
}

export interface Paged<Item> extends Fetched<Page<Item>> {
  isGrowing: boolean
  showMore(): void
}

/** The start of a list. Another `search` begins it afresh. */
export function usePaged<Item>(listOf: (admin: Admin) => List<Item>, search = ''): Paged<Item> {
  const [wanted, setWanted] = useState({ search, count: AT_A_TIME })
  const count = wanted.search === search ? wanted.count : AT_A_TIME
  const fetched = useAsked((admin) => firstItems(listOf(admin), count), [search, count])
  const shown = fetched.value?.items.length ?? 0
  return { ...fetched, isGrowing: shown < count, showMore: () => setWanted({ search, count: shown + AT_A_TIME }) }
}
