import type { JSX } from 'preact'
import { cardName } from './playing-card.tsx'

const CODE = /\b((?:10|[2-9AJQK])[CDHS])\b/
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
            {part.slice(0, -1) + SYMBOLS[part.slice(-1)]}
          </span>
        ),
      )}
    </>
  )
}
