import type { JSX } from 'preact'
import { useContext } from 'preact/hooks'
import type { Seat } from '../../../client/index.ts'
import { GameText } from '../card-text.tsx'
import { keyed } from '../copies.ts'
import { MarksContext } from '../marks.ts'
import { Heap, Stock } from '../pieces.tsx'
import { cardName, PlayingCard } from '../playing-card.tsx'
import { Spot } from '../spot.tsx'
import type { Pile } from './offers.ts'
import type { Selection } from './selection.ts'
import { describePile } from './words.ts'

interface PileProps {
  pile: Pile
  seats: Seat[]
  selection: Selection
}

function Cards({ cards, faceDown, spread }: Pile): JSX.Element {
  const hidden = faceDown > 0 && <Stock count={faceDown} />
  if (cards.length === 0) return hidden || <Heap cards={[]} />
  if (!hidden && (!spread || cards.length === 1)) return <Heap cards={cards} />
  return (
    <span class="spread">
      {hidden && <span class="under">{hidden}</span>}
      {keyed(spread ? cards : cards.slice(-1)).map(({ card, key }) => (
        <span key={key}>
          <PlayingCard card={card} />
        </span>
      ))}
    </span>
  )
}

function Caption({ pile: { label, note }, seats }: Omit<PileProps, 'selection'>): JSX.Element {
  return (
    <>
      <small>
        <GameText text={label} seats={seats} />
      </small>
      {note && (
        <small class="pile-note">
          <GameText text={note} seats={seats} />
        </small>
      )}
    </>
  )
}

function PileOnFelt({ pile, seats, selection }: PileProps): JSX.Element {
  const { id, handles, label, faceDown } = pile
  const mark = useContext(MarksContext)[id]
  if (!handles)
    return (
      <Spot picker={selection} id={id} kind="pile" label={describePile(pile)}>
        <Cards {...pile} />
        <Caption pile={pile} seats={seats} />
      </Spot>
    )
  return (
    <section
      class="pile"
      aria-label={label}
      data-mark={mark}
      data-target={selection.partOf(id) === 'target' ? id : undefined}
    >
      <span class="spread">
        {faceDown > 0 && (
          <span class="under">
            <Stock count={faceDown} />
          </span>
        )}
        {handles.map(({ id, card }) => (
          <Spot key={id} picker={selection} id={id} kind="held" label={cardName(card)}>
            <PlayingCard card={card} />
          </Spot>
        ))}
      </span>
      <Caption pile={pile} seats={seats} />
    </section>
  )
}

/** A row of the layout, in the middle of the felt. */
export function Row({ row, ...shared }: Omit<PileProps, 'pile'> & { row: (Pile | undefined)[] }): JSX.Element {
  return (
    <div class={row.includes(undefined) ? 'piles shaped' : 'piles'} style={{ '--across': String(row.length) }}>
      {row.map((pile, column) => (
        <div key={pile?.id ?? column}>{pile && <PileOnFelt pile={pile} {...shared} />}</div>
      ))}
    </div>
  )
}
