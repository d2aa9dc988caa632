import type { JSX } from 'preact'
import { lazyWithRules } from '../rules/lazy-with-rules.tsx'
import { Felt, type FeltProps } from './felt.tsx'
import { boardOf } from './registry.ts'

const DefaultFelt = lazyWithRules(async () => (await import('./default/felt.tsx')).DefaultFelt)

/** The game's own board if it has one, and otherwise the default board. */
export function AnyFelt(props: FeltProps): JSX.Element {
  const board = boardOf(props.scene.game)
  return board ? <Felt {...props} board={board} /> : <DefaultFelt {...props} />
}
