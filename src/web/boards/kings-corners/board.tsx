import type { JSX } from 'preact'
import type { Move } from '../../../client/index.ts'
import { lazy } from '../../shell/lazy.tsx'
import type { BoardProps, GameBoard } from '../board.ts'
import type { Route } from '../picker.ts'
import { countCards, Fan, Stock } from '../pieces.tsx'
import { cardName } from '../playing-card.tsx'
import { Seats } from '../seats.tsx'
import { Spot } from '../spot.tsx'
import { setup } from './setup.ts'
import { words } from './words.ts'

const PILES = [
  ['NW', 'north-west corner'],
  ['N', 'north side'],
  ['NE', 'north-east corner'],
  ['W', 'west side'],
  ['E', 'east side'],
  ['SW', 'south-west corner'],
  ['S', 'south side'],
  ['SE', 'south-east corner'],
] as const

function describePile(cards: string[]): string {
  const [bottom, ...rest] = cards.map(cardName)
  return rest.length > 0 ? `${countCards(cards.length)}, ${bottom} down to ${rest.at(-1)}` : (bottom ?? 'empty')
}

function Layout({ scene, picker }: BoardProps<'kings-corners'>): JSX.Element {
  const { table, options } = scene
  const hasChips = options.scoring === 'chips'
  const scores = table.scores.map((score) => words.describeScore(score, options))
  return (
    <>
      <Seats scene={scene} counts={table.hands} scores={scores} dealer={table.dealer} />
      <div class="cross">
        {PILES.map(([pile, name]) => {
          const cards = table.piles[pile]
          const isCorner = pile.length === 2
          return (
            <Spot
              key={pile}
              picker={picker}
              id={pile}
              kind={isCorner ? 'pile corner' : 'pile'}
              label={`${pile}, ${name}: ${describePile(cards)}`}
            >
              {cards.length > 0 ? <Fan cards={cards} /> : <span class="vacancy">{isCorner && 'K'}</span>}
              <small>
                {pile}
                {cards.length > 2 && ` · ${countCards(cards.length)}`}
              </small>
            </Spot>
          )
        })}
        <div class="hub">
          <Stock count={table.stock} />
          <small>
            Deal {table.deal}
            {hasChips && <b class="pot">Pot {table.pot}</b>}
          </small>
        </div>
      </div>
    </>
  )
}

function Buttons({ scene: { table, options }, picker }: BoardProps<'kings-corners'>): JSX.Element {
  return (
    <Spot picker={picker} id="end" kind="table-button">
      {table.stock > 0 && !options.drawFirst ? 'End turn and draw' : 'End turn'}
    </Spot>
  )
}

function routeOf(move: Move<'kings-corners'>): Route {
  if (move.type === 'end') return { action: 'end' }
  return { source: move.type === 'play' ? move.card : move.from, target: move.to }
}

function changedBy(move: Move<'kings-corners'>): string[] {
  if (move.type === 'end') return []
  return move.type === 'play' ? [move.to] : [move.from, move.to]
}

export const kingsCorners: GameBoard<'kings-corners'> = {
  game: 'kings-corners',
  setup,
  Layout,
  Buttons,
  Rules: lazy(async () => (await import('./rules.tsx')).Rules),
  countsOf: ({ table: { deal, hands } }) => ({ deal, hands }),
  closingMove: { move: { type: 'end' }, notation: 'end', final: true, label: 'End turn', from: null, to: null },
  routeOf,
  changedBy,
  ...words,
}
