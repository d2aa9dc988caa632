import type { JSX } from 'preact'
import type { Picker } from '../picker.ts'
import { cardName, PlayingCard } from '../playing-card.tsx'
import { Spot } from '../spot.tsx'
import { FULL_HEIGHT, hasCap } from './words.ts'

interface TowerProps {
  picker: Picker
  /** The spot's name while no tower stands on it. */
  vacantId: string
  owner: string
  tower: { cards: string[]; buried: string[] } | undefined
}

export function Tower({ picker, vacantId, owner, tower }: TowerProps): JSX.Element {
  const { cards, buried } = tower ?? { cards: [], buried: [] }
  const [base] = cards
  const isCapped = hasCap(cards)
  const facts = [
    `${owner} tower: ${cards.map(cardName).join(', ')}`,
    `height ${cards.length} of ${FULL_HEIGHT}`,
    isCapped ? 'capped' : 'no cap',
    ...buried.map((card) => `${cardName(card)} buried`),
  ]
  return (
    <Spot
      picker={picker}
      id={base ?? vacantId}
      kind="tower"
      label={base ? facts.join('; ') : `${owner} empty tower site`}
    >
      <span class={isCapped ? 'floors capped' : 'floors'}>
        {base ? (
          cards.toReversed().map((card) => <PlayingCard key={card} card={card} sideways={card === base} />)
        ) : (
          <span class="vacancy sideways" />
        )}
      </span>
      <small class={cards.length === FULL_HEIGHT ? 'height complete' : 'height'}>
        {cards.length}/{FULL_HEIGHT}
        {isCapped && ' cap'}
      </small>
      <small>{buried.length > 0 && `Buried ${buried.map((card) => card.slice(0, -1)).join(' ')}`}</small>
    </Spot>
  )
}
