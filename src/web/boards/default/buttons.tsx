import type { JSX } from 'preact'
import { useContext } from 'preact/hooks'
import type { Seat } from '../../../client/index.ts'
import { GameText } from '../card-text.tsx'
import { MarksContext } from '../marks.ts'
import { buttonId } from './offers.ts'
import type { Selection } from './selection.ts'
import { labelOf } from './words.ts'

/** The moves that can be made with what is picked. With nothing picked, those that need no card or pile. */
export function Buttons({ selection, seats }: { selection: Selection; seats: Seat[] }): JSX.Element {
  const { buttons, asked, picked } = selection
  const marks = useContext(MarksContext)
  return (
    <>
      {(asked || picked.length > 1) && (
        <button type="button" class="table-button quiet" onClick={selection.clear}>
          Cancel
        </button>
      )}
      {buttons.map((offer) => (
        // The button stays the same one when it asks, so that it keeps the focus. New words stop a double tap.
        <button
          key={buttonId(offer)}
          type="button"
          class="spot table-button"
          aria-disabled={!selection.canPress(offer)}
          data-mark={marks[buttonId(offer)]}
          data-move={offer.move.pick?.prefix ?? offer.move.notation}
          onClick={() => selection.press(offer)}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          <span>
            {asked && 'Confirm: '}
            <GameText text={labelOf(offer, buttons)} seats={seats} />
          </span>
        </button>
      ))}
    </>
  )
}
