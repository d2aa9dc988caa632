import { createContext } from 'preact'

export type Mark = 'changed' | 'drawn' | 'hint'

/** By spot. */
export type Marks = Record<string, Mark | undefined>

export const MarksContext = createContext<Marks>({})

export function marking(spots: (string | undefined)[], mark: Mark): Marks {
  return Object.fromEntries(spots.map((spot) => [spot, mark]))
}
