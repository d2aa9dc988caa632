import type { JSX } from 'preact'
import type { Seat } from '../../client/index.ts'
import { cardName } from './playing-card.tsx'

const CODE = /\b((?:10|[2-9AJQK])[CDHS]|JK)\b/
const SYMBOLS: Record<string, string> = { C: '♣', D: '♦', H: '♥', S: '♠' }

/** A sentence whose codes (7H) are shown as cards (7♥). Keep people's names out of it, since "KC" may be one. */
export function CardText({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(CODE).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} class={`card-word suit-${part.slice(-1)}`} role="img" aria-label={cardName(part)}>
            {part === 'JK' ? 'Joker' : part.slice(0, -1) + SYMBOLS[part.slice(-1)]}
          </span>
        ),
      )}
    </>
  )
}

/** A game's words, which may hold these seats' names. If a name reads as a card, all of it stays as it is written. */
export function GameText({ text, seats }: { text: string; seats: Seat[] }): JSX.Element {
  const holdsLookalike = seats.some(({ name }) => name && CODE.test(name) && text.includes(name))
  return holdsLookalike ? <span>{text}</span> : <CardText text={text} />
}
