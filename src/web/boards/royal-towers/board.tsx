import type { JSX } from 'preact'
import type { Move } from '../../../client/index.ts'
import { lazy } from '../../shell/lazy.tsx'
import type { BoardProps, GameBoard } from '../board.ts'
import { shownNames } from '../names.ts'
import type { Route } from '../picker.ts'
import { countCards, Heap, Stock } from '../pieces.tsx'
import { cardName, PlayingCard } from '../playing-card.tsx'
import { Seats } from '../seats.tsx'
import { Sheet } from '../sheet.tsx'
import { Spot } from '../spot.tsx'
import { setup } from './setup.ts'
import { Tower } from './tower.tsx'
import { words } from './words.ts'

/** The two moves that give cards up for good, so each asks first. */
function Buttons({ scene, moves, onMove }: BoardProps<'royal-towers'>): JSX.Element {
  const demolitions = moves.flatMap((legal) =>
    legal.move.type === 'demolish' ? { legal, base: legal.move.tower } : [],
  )
  const trade = moves.find(({ move }) => move.type === 'trade')
  return (
    <>
      <Sheet opener="Demolish" title="Demolish a tower?" closer="Cancel" disabled={demolitions.length === 0}>
        <p>Its cards are set aside, and your turn ends.</p>
        {demolitions.map(({ legal, base }) => (
          <button key={base} type="button" class="danger" onClick={() => onMove(legal)}>
            Demolish the {cardName(base)} tower
          </button>
        ))}
      </Sheet>
      <Sheet opener="Trade" title="Trade your hand?" closer="Cancel" disabled={!trade}>
        <p>Your whole hand is set aside, you draw two cards fewer, and your turn ends.</p>
        <button type="button" class="danger" onClick={() => trade && onMove(trade)}>
          Trade {countCards(scene.table.hands[scene.viewer ?? 0] ?? 0)}
        </button>
      </Sheet>
    </>
  )
}

function Layout({ scene, picker }: BoardProps<'royal-towers'>): JSX.Element {
  const { table, viewer } = scene
  const names = shownNames(scene.seats)
  const top = table.discard.at(-1)
  const drawVerb = (spot: string): string => (picker.partOf(spot) === 'action' ? 'Draw from ' : '')
  return (
    <>
      <Seats scene={scene} counts={table.hands} />
      <div class="realm">
        {table.towers.map((towers, seat) => (
          <div key={seat} class="estate">
            {[0, 1].map((site) => (
              <Tower
                key={site}
                picker={picker}
                vacantId={seat === viewer && site === towers.length ? 'new-tower' : 'site'}
                owner={seat === viewer ? 'your' : `${names[seat]}’s`}
                tower={towers[site]}
              />
            ))}
          </div>
        ))}
        <div class="supply">
          <Spot
            picker={picker}
            id="stock"
            kind="pile"
            label={`${drawVerb('stock')}the stock: ${countCards(table.stock)}`}
          >
            <Stock count={table.stock} />
            <small>Stock</small>
          </Spot>
          <Spot
            picker={picker}
            id="discard"
            kind="pile"
            label={`${drawVerb('discard')}the discard pile: ${top ? cardName(top) : 'empty'}`}
          >
            <Heap cards={table.discard} />
            <small>Discard</small>
          </Spot>
          <div class="supply-notes">
            <Sheet
              opener={`Discards (${table.discard.length})`}
              title="The discard pile, top first"
              closer="Close"
              disabled={!top}
            >
              <div class="row">
                {table.discard.toReversed().map((card) => (
                  <PlayingCard key={card} card={card} />
                ))}
              </div>
            </Sheet>
            <small>{table.aside} set aside</small>
          </div>
        </div>
      </div>
    </>
  )
}

function routeOf(move: Move<'royal-towers'>): Route {
  switch (move.type) {
    case 'draw':
      return { action: move.from, source: move.from, target: 'hand' }
    case 'start':
      return { source: move.card, target: 'new-tower' }
    case 'build':
    case 'steal':
      return { source: move.card, target: move.tower }
    case 'discard':
      return { source: move.card, target: 'discard' }
    default:
      return {}
  }
}

function changedBy(move: Move<'royal-towers'>): string[] {
  if (move.type === 'start' || move.type === 'steal') return [move.card]
  if (move.type === 'build') return [move.tower]
  return move.type === 'discard' || (move.type === 'draw' && move.from === 'discard') ? ['discard'] : []
}

export const royalTowers: GameBoard<'royal-towers'> = {
  game: 'royal-towers',
  setup,
  Layout,
  Buttons,
  Rules: lazy(async () => (await import('./rules.tsx')).Rules),
  countsOf: ({ table: { hands } }) => ({ deal: 1, hands }),
  routeOf,
  changedBy,
  ...words,
}
