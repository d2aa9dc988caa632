import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { cardsIn } from '../../../cards/card.ts'
import type { Look } from '../../rules/index.ts'
import type { WithRules } from '../../rules/load.ts'
import { namesOf } from '../../shell/words.ts'
import { GameText } from '../card-text.tsx'
import { Cloth } from '../cloth.tsx'
import { type FeltProps, handOf } from '../felt.tsx'
import { marking, marksOf } from '../marks.ts'
import { useCardMotion } from '../motion.ts'
import { Hand } from '../pieces.tsx'
import { Seats } from '../seats.tsx'
import { Buttons } from './buttons.tsx'
import { useFit } from './fit.ts'
import { HAND, offersOf, type Pile, pileId, sparePile, wayOf } from './offers.ts'
import { Row } from './piles.tsx'
import { useSelection } from './selection.ts'
import { advice } from './words.ts'

/** The piles that a move left changed, as far as can be told: those that it names, and those that hold its cards. */
function changedBy(move: object, piles: Pile[]): string[] {
  const named = Object.values(move).map((field) => pileId(String(field)))
  const played = cardsIn(move)
  const isChanged = ({ id, cards, spread }: Pile): boolean =>
    named.includes(id) || (spread ? cards : cards.slice(-1)).some((card) => played.includes(card))
  return piles.filter(isChanged).map(({ id }) => id)
}

function LaidOut({ look, scene, moves, onMove, ...shown }: FeltProps & { look: Look }): JSX.Element {
  const { guarded = false, news, message, hint, hinted, controls, children } = shown
  const { seats } = scene
  const felt = useRef<HTMLElement>(null)
  const { hand } = look
  const grid = look.grid.map((row) => row.map((spot) => (spot ? { ...spot, id: `pile:${spot.id}` } : undefined)))
  const onTable = grid.flat().filter((pile) => pile !== undefined)
  const laid = [...onTable, { id: HAND, label: 'Your hand', cards: hand ?? [], faceDown: 0, spread: true }]
  const spare = sparePile(moves, laid)
  const { offers, piles } = offersOf(moves, [...spare, ...laid])
  const rows = [...grid, spare].filter((row) => row.some(Boolean))
  const selection = useSelection({ offers, piles, guarded, turn: scene.turnNumber, onMove }, felt)
  const table = onTable.map(({ cards, faceDown }) => [cards, faceDown])
  useFit(felt, JSON.stringify([look, hand, spare]))
  useCardMotion(felt, { deal: scene.deal ?? 0, scene, table }, moves.length > 0)

  const isToMove = scene.turn === scene.viewer
  const isPuzzled = selection.miss || selection.asked || selection.to
  const said = moves.length > 0 ? (!isPuzzled && hint) || advice(offers, selection) : ''
  return (
    <Cloth
      felt={felt}
      name={shown.name}
      marks={{
        ...marksOf(news, hand, (move) => changedBy(move, onTable)),
        ...marking(hinted ? wayOf(hinted, offers) : [], 'hint'),
      }}
      advice={!isToMove && selection.miss ? 'It is not your turn yet.' : (!selection.asked && message) || said}
      controls={controls}
      buttons={<Buttons selection={selection} seats={seats} />}
    >
      <Seats scene={scene} notes={look.seatNotes.map((note) => note && <GameText text={note} seats={seats} />)} />
      <div class="laid-out">
        {rows.map((row, index) => (
          <Row
            key={index}
            row={row.map((pile) => pile && piles.find(({ id }) => id === pile.id))}
            seats={seats}
            selection={selection}
          />
        ))}
        {look.notes.length > 0 && (
          <p class="layout-notes">
            <GameText text={look.notes.join(' ')} seats={seats} />
          </p>
        )}
      </div>
      {children ?? (hand && (hand.length > 0 || controls) && <Hand cards={hand} picker={selection} />)}
    </Cloth>
  )
}

/** The board of a game that has none of its own, drawn from its layout. */
export function DefaultFelt({ rules, ...props }: FeltProps & WithRules): JSX.Element {
  const { game: id, rulesVersion, options, table, seats, viewer, privateView } = props.scene
  const game = rules.GAMES.find(id, rulesVersion)
  if (game)
    return (
      <LaidOut
        {...props}
        look={rules.lookOf(game, {
          options,
          table,
          names: namesOf(seats),
          seat: viewer,
          hand: handOf(props.scene),
          privateView,
        })}
      />
    )
  return (
    <div class="panel stack">
      <p role="alert">This page was opened before the server had this game.</p>
      <button type="button" onClick={() => location.reload()}>
        Load it again
      </button>
    </div>
  )
}
