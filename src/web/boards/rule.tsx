import type { ComponentChildren, JSX } from 'preact'
import type { Card } from '../../cards/card.ts'
import { Fan } from './pieces.tsx'

interface RuleProps {
  title: string
  /** Piles of cards, with words between them. An empty pile is a space on the table. */
  picture: (Card[] | string)[]
  children: ComponentChildren
}

/** One rule of a game, with a picture of it. */
export function Rule({ title, picture, children }: RuleProps): JSX.Element {
  return (
    <section class="rule">
      <h3>{title}</h3>
      <div class="felt rule-picture">
        {picture.map((part, index) => (
          <span key={index}>
            {typeof part === 'string' ? part : part.length > 0 ? <Fan cards={part} /> : <span class="vacancy" />}
          </span>
        ))}
      </div>
      <p>{children}</p>
    </section>
  )
}
