import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { BoardProps } from './board.ts'
import { KingsCorners } from './kings-corners.tsx'
import { usePicker } from './picker.ts'
import { RoyalTowers } from './royal-towers.tsx'

export function hasBoard(game: string): boolean {
  return game === 'kings-corners' || game === 'royal-towers'
}

export function Board(props: BoardProps): JSX.Element {
  const { match } = props
  const felt = useRef<HTMLElement>(null)
  const picker = usePicker(props, felt)
  return (
    <section ref={felt} class="felt board" aria-label="The table" tabIndex={-1}>
      <div class="board-layout">
        {match.game === 'kings-corners' && <KingsCorners match={match} picker={picker} />}
        {match.game === 'royal-towers' && <RoyalTowers {...props} match={match} picker={picker} />}
      </div>
    </section>
  )
}
