import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { type Card, inPackOrder, PACK } from '../../cards/card.ts'
import { commitmentOf, firstSeatOf, shuffleCards, stackDeck } from '../../cards/shuffle.ts'
import type { Match, MatchEvent, MatchRecord } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { readSaved, save } from '../shell/saved.ts'
import type { LiveMatch } from './live-match.ts'

type Finding = [holds: boolean, claim: string]

/** Hands are dealt from the top of the first shuffle, one seat after another. */
function dealtAsShuffled(deck: Card[], opening: MatchEvent[]): boolean {
  let top = 0
  return opening.every((event) => {
    if (event.type !== 'cards.drawn') return true
    const { cards, count } = event.data
    top += count
    return !cards || `${inPackOrder(cards)}` === `${inPackOrder(deck.slice(top - count, top))}`
  })
}

function check(
  { fairness, practice, seats }: MatchRecord,
  events: MatchEvent[],
  seenEarlier: string | null,
): Finding[] {
  const { seed, entropy, commitment } = fairness
  const deck = stackDeck(shuffleCards(seed, entropy, 1, PACK), practice?.deck ?? [])
  const firstTurn = events.findIndex(({ type }) => type === 'turn.started')
  const opening = events.slice(0, firstTurn)
  const findings: Finding[] = [
    [
      commitmentOf(seed) === (seenEarlier ?? commitment),
      `The seed fits the commitment${seenEarlier ? ' that this browser saw earlier' : ''}.`,
    ],
    [seats.every(({ kind }, seat) => kind === 'player' || entropy[seat] === ''), 'Only players added to the shuffle.'],
    [events[firstTurn]?.seat === (practice?.firstSeat ?? firstSeatOf(seed, entropy)), 'The right seat went first.'],
  ]
  const sawAHand = opening.some((event) => event.type === 'cards.drawn' && event.data.cards)
  return sawAHand
    ? [...findings, [dealtAsShuffled(deck, opening), 'Your first hand is the one that the shuffle gives.']]
    : findings
}

export function ShuffleCheck({ live, match }: { live: LiveMatch; match: Match }): JSX.Element {
  const [findings, setFindings] = useState<Finding[]>([])
  const action = useAction()
  const { id, fairness, you } = match
  const key = `commitment:${id}`

  // A commitment proves something only if it was seen before the seed was.
  useEffect(() => {
    if (you && fairness.seed === null && !readSaved(key)) save(key, fairness.commitment)
  }, [match])

  const run = action.handle(async () => {
    const { matches } = live.client
    const looking = { invite: live.invite }
    setFindings(check(await matches.record(id, looking), await matches.events(id, looking).all(), readSaved(key)))
  })

  return (
    <details class="panel" open={match.status === 'finished'}>
      <summary>A fair shuffle</summary>
      <div class="stack">
        <p class="muted">
          {match.practice
            ? 'This is a practice match, whose host chose the deal.'
            : 'The server fixed its secret seed before play.'}{' '}
          Its fingerprint is <code>{fairness.commitment}</code>.
        </p>
        {match.status === 'finished' ? (
          <button type="button" onClick={run}>
            Check the shuffle
          </button>
        ) : (
          <p>This page can check it once the match has finished.</p>
        )}
        <ul class="plain-list" aria-live="polite">
          {findings.map(([holds, claim]) => (
            <li key={claim} class={holds ? '' : 'failure'}>
              <strong>{holds ? 'Passed:' : 'FAILED:'}</strong> {claim}
            </li>
          ))}
        </ul>
        <Failure of={action} />
      </div>
    </details>
  )
}
