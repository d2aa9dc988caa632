import { type Match, randomText } from '../../../client/index.ts'
import { useStore } from '../../shell/store.ts'
import { editWriting, NOTHING, stuckKeys, type Writing, writings } from './outbox.ts'

export interface Composer extends Writing {
  /** Whether the first of `outgoing` has failed to get an answer. */
  isStuck: boolean
  type(text: string): void
  send(): void
}

// Pasted text can hold a tab or the like, which the server refuses and the player cannot see.
const CONTROLS = /[\p{Cc}\p{Zl}\p{Zp}\u202d\u202e]/gu

/** What the player is typing, and the messages on their way. Both are kept on the device. */
export function useComposer({ id, lastEvent }: Match): Composer {
  const writing = useStore(writings)[id] ?? NOTHING
  return {
    ...writing,
    isStuck: useStore(stuckKeys).includes(writing.outgoing[0]?.key ?? ''),
    type: (typed) => editWriting(id, (before) => ({ ...before, typed })),
    send: () =>
      editWriting(id, ({ typed, outgoing }) => {
        const text = typed.replace(CONTROLS, ' ')
        return {
          typed: '',
          outgoing: text.trim() ? [...outgoing, { key: randomText(), text, after: lastEvent }] : outgoing,
        }
      }),
  }
}
