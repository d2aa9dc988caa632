import type { ComponentChildren, JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { BoardProps, GameBoard } from './board.ts'
import { CardText } from './card-text.tsx'
import { type Marks, MarksContext } from './marks.ts'
import { useCardMotion } from './motion.ts'
import { usePicker } from './picker.ts'
import { Hand } from './pieces.tsx'

interface FeltProps extends Omit<BoardProps, 'picker'> {
  board: GameBoard
  /** Whether moves that take a single tap are held back for now. */
  guarded?: boolean
  marks: Marks
  /** Said under the hand, in place of all else. */
  message?: ComponentChildren
  /** Said in place of the game's advice. */
  hint?: ComponentChildren
  /** In place of the viewer's hand. */
  children?: ComponentChildren
  /** Buttons to go beside the game's own. Without them, the viewer only watches. */
  controls?: ComponentChildren
}

/** A game's board, with what every game has: its goal, the viewer's hand, a line of advice and a row of buttons. */
export function Felt({ board, scene, moves, onMove, guarded = false, marks, ...shown }: FeltProps): JSX.Element {
  const { message, hint, controls, children } = shown
  const felt = useRef<HTMLElement>(null)
  const routes = moves.map((move) => ({ ...board.routeOf(move.move), move }))
  const picker = usePicker({ routes, guarded, turn: scene.turn, onMove }, felt)
  useCardMotion(
    felt,
    board,
    scene,
    routes.some(({ source }) => source),
  )
  const props = { scene, moves, onMove, picker }
  const hand = scene.viewer === null ? null : scene.hands[scene.viewer]
  const isToMove = scene.turn === scene.viewer
  const { miss } = picker
  const whyNot = miss && (isToMove ? board.whyNot(scene, miss.spot, miss.picked) : 'It is not your turn yet.')
  const advice = moves.length > 0 ? hint || board.advice(props) : ''
  return (
    <section ref={felt} class="felt board" aria-label="The table" tabIndex={-1}>
      <MarksContext.Provider value={marks}>
        <div class="board-layout">
          <p class="goal">{board.goal(scene.options)}</p>
          <board.Layout {...props} />
          {children ?? (hand && <Hand cards={hand} picker={picker} />)}
          {controls && (
            <>
              <p class="advice" role="status">
                <span>{(isToMove && message) || (whyNot ? <CardText text={whyNot} /> : message || advice)}</span>
              </p>
              <div class="table-edge">
                <div class="grow row">{controls}</div>
                {isToMove && <board.Buttons {...props} />}
              </div>
            </>
          )}
        </div>
      </MarksContext.Provider>
    </section>
  )
}
