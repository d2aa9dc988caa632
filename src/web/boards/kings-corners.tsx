import type { JSX } from 'preact'
import type { Match } from '../../client/index.ts'
import { plural } from '../shell/words.ts'
import type { Picker } from './picker.ts'
import { countCards, Fan, Hand, Stock } from './pieces.tsx'
import { cardName } from './playing-card.tsx'
import { Seats } from './seats.tsx'
import { Spot } from './spot.tsx'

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

export function KingsCorners({ match, picker }: { match: Match<'kings-corners'>; picker: Picker }): JSX.Element | null {
  const { table, options, you } = match
  if (!table) return null
  const hasChips = options.scoring === 'chips'
  const scores = table.scores.map((score) =>
    hasChips ? `${String(score).replace('-', '−')} chip${Math.abs(score) === 1 ? '' : 's'}` : plural(score, 'pt'),
  )
  const canPlay = you?.legalMoves.some(({ move }) => move.type !== 'end')
  const mustPlayKing = canPlay && !you?.legalMoves.some(({ move }) => move.type === 'end')
  const advice = mustPlayKing
    ? 'Play your kings before you end.'
    : canPlay
      ? 'Pick a marked card or pile.'
      : 'Nothing to play.'
  return (
    <>
      <Seats match={match} hands={table.hands} scores={scores} dealer={table.dealer} />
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
      {you && <Hand cards={you.hand} picker={picker} />}
      {you && match.turn && (
        <div class="table-edge">
          <p>{you.legalMoves.length > 0 && (picker.picked ? 'Now pick an outlined pile.' : advice)}</p>
          <Spot picker={picker} id="end" kind="table-button">
            {table.stock > 0 && !options.drawFirst ? 'End turn and draw' : 'End turn'}
          </Spot>
        </div>
      )}
    </>
  )
}
