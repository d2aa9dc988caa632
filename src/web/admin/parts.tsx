import type { JSX } from 'preact'
import type { Paged } from './desk.ts'

/** With its year, which the times of a match can do without. */
export function fullTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

export function fullDay(time: string): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' })
}

export function More<Item>({ of, what }: { of: Paged<Item>; what: string }): JSX.Element | null {
  return of.value?.next ? (
    <button type="button" class="more" aria-busy={of.isGrowing} onClick={of.showMore}>
      Show more {what}
    </button>
  ) : null
}
