import type { ComponentChildren, JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { LegalMove, MatchEvent } from '../../client/index.ts'
import type { BoardProps, GameBoard, Scene } from './board.ts'
import { CardText } from './card-text.tsx'
import { Cloth } from './cloth.tsx'
import { marking, marksOf } from './marks.ts'
import { useCardMotion } from './motion.ts'
import { usePicker } from './picker.ts'
import { Hand } from './pieces.tsx'

export interface FeltProps extends Omit<BoardProps, 'picker'> {
  /** For a screen reader, where it is not the only table on the page. */
  name?: string
  /** Whether moves that take a single tap are held back for now. */
  guarded?: boolean
  /** What the viewer has not seen yet. The piles that it changed, and the cards that it drew, are marked. */
  news: MatchEvent[]
  /** Said under the hand, in place of all else. */
  message?: ComponentChildren
  /** Said in place of the game's advice. */
  hint?: ComponentChildren
  hinted?: LegalMove
  /** In place of the viewer's hand. */
  children?: ComponentChildren
  /** Buttons to go beside the game's own. Without them, the viewer only watches. */
  controls?: ComponentChildren
}

export const handOf = ({ hands, viewer }: Scene): Scene['hands'][number] => hands[viewer ?? -1] ?? null

/** A game's own board, with its goal and the viewer's hand. */
export function Felt({ board, scene, moves, onMove, ...shown }: FeltProps & { board: GameBoard }): JSX.Element {
  const { guarded = false, news, message, hint, hinted, controls, children } = shown
  const felt = useRef<HTMLElement>(null)
  const routes = moves.map((move) => ({ ...board.routeOf(move.move), move }))
  const picker = usePicker({ routes, guarded, turn: scene.turn, onMove }, felt)
  useCardMotion(
    felt,
    { ...board.countsOf(scene), scene, table: scene.table },
    routes.some(({ source }) => source),
  )
  const props = { scene, moves, onMove, picker }
  const hand = handOf(scene)
  const isToMove = scene.turn === scene.viewer
  const { miss } = picker
  const whyNot = miss && (isToMove ? board.whyNot(scene, miss.spot, miss.picked) : 'It is not your turn yet.')
  const advice = moves.length > 0 ? hint || board.advice(props) : ''
  const { action, source, target } = hinted ? board.routeOf(hinted.move) : {}
  return (
    <Cloth
      felt={felt}
      name={shown.name}
      marks={{ ...marksOf(news, hand, board.changedBy), ...marking(action ? [action] : [source, target], 'hint') }}
      advice={(isToMove && message) || (whyNot ? <CardText text={whyNot} /> : message || advice)}
      controls={controls}
      buttons={isToMove && <board.Buttons {...props} />}
    >
      <p class="goal">{board.goal(scene.options)}</p>
      <board.Layout {...props} />
      {children ?? (hand && <Hand cards={hand} picker={picker} />)}
    </Cloth>
  )
}
