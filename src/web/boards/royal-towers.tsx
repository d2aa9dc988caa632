import type { JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { namesOf } from '../shell/words.ts'
import type { BoardProps } from './board.ts'
import type { Picker } from './picker.ts'
import { countCards, Hand, Stock } from './pieces.tsx'
import { cardName, PlayingCard } from './playing-card.tsx'
import { Seats } from './seats.tsx'
import { Sheet } from './sheet.tsx'
import { Spot } from './spot.tsx'
import { Tower } from './tower.tsx'

type RoyalTowersProps = Omit<BoardProps, 'match'> & { match: Match<'royal-towers'>; picker: Picker }

/** The two moves that give cards up for good, so each asks first. */
function Sacrifices({ match, moves, onMove }: RoyalTowersProps): JSX.Element {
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
          Trade {countCards(match.you?.hand.length ?? 0)}
        </button>
      </Sheet>
    </>
  )
}

export function RoyalTowers(props: RoyalTowersProps): JSX.Element | null {
  const { match, moves, picker } = props
  const { table, you } = match
  if (!table) return null
  const names = namesOf(match.seats)
  const top = table.discard.at(-1)
  const drawVerb = (spot: string): string => (picker.partOf(spot) === 'action' ? 'Draw from ' : '')
  const canSteal = moves.some(({ move }) => move.type === 'steal')
  const advice =
    table.phase === 'place' ? 'Play or discard a card.' : canSteal ? 'Draw, or steal a tower.' : 'Draw a card.'
  return (
    <>
      <Seats match={match} hands={table.hands} />
      <div class="realm">
        {table.towers.map((towers, seat) => (
          <div key={seat} class="estate">
            {[0, 1].map((site) => (
              <Tower
                key={site}
                picker={picker}
                vacantId={seat === you?.seat && site === towers.length ? 'new-tower' : 'site'}
                owner={seat === you?.seat ? 'your' : `${names[seat]}’s`}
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
            {top ? <PlayingCard card={top} /> : <span class="vacancy" />}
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
      {you && <Hand cards={you.hand} picker={picker} />}
      {you && match.turn && (
        <div class="table-edge">
          <p>{you.legalMoves.length > 0 && (picker.picked ? 'Now pick an outlined place.' : advice)}</p>
          <Sacrifices {...props} />
        </div>
      )}
    </>
  )
}
