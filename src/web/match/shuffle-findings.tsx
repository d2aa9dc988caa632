import type { JSX } from 'preact'
import type { MatchEvent, MatchRecord } from '../../client/index.ts'
import { CardText } from '../boards/card-text.tsx'
import type { Rules, WithRules } from '../rules/load.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { plural } from '../shell/words.ts'
import type { MatchProps } from './live-match.ts'

type Finding = [holds: boolean, claim: string]

type FindingsProps = MatchProps & WithRules & { seenEarlier: string | null }

const drawsIn = (events: MatchEvent[]): (string | undefined)[] =>
  events.filter((event) => event.type === 'cards.drawn').map(({ data }) => data.cards?.join())

/** The checks of `postcard verify`, by the same code, and then the record against the cards that the viewer was shown. */
function replayAndCompare({ openRecord, RecordError }: Rules, record: MatchRecord, events: MatchEvent[]): Finding[] {
  try {
    const replayed = drawsIn(openRecord(record).events)
    const agrees = drawsIn(events).every((seen, index) => seen === undefined || seen === replayed[index])
    return [
      [true, `The seed fits the fingerprint, and ${plural(record.moves.length, 'legal move')} lead to the result.`],
      [agrees, 'Every card that you saw drawn is the one that the shuffle gives.'],
    ]
  } catch (error) {
    if (error instanceof RecordError) return [[false, error.message]]
    throw error
  }
}

function check(rules: Rules, record: MatchRecord, events: MatchEvent[], seenEarlier: string | null): Finding[] {
  const isSame: Finding = [
    seenEarlier === record.fairness.commitment,
    'The fingerprint is the one that this browser saw earlier.',
  ]
  return [...(seenEarlier ? [isSame] : []), ...replayAndCompare(rules, record, events)]
}

export function Findings({ live, match, rules, seenEarlier }: FindingsProps): JSX.Element {
  const { matches } = live.client
  const looking = { invite: live.invite }
  const findings = useFetched(async () =>
    check(rules, await matches.record(match.id, looking), await matches.events(match.id, looking).all(), seenEarlier),
  )
  if (!findings.value) return <Fetching of={findings} what="the record" />
  const warnings = [
    !seenEarlier &&
      'This browser did not see the fingerprint before the end, so it cannot tell when the seed was fixed.',
    match.practice && 'This was a practice match, whose host chose the deal.',
    !match.practice &&
      match.fairness.entropy?.every((given) => given === '') &&
      'No player gave entropy, so the server could have chosen the deal.',
  ]
  return (
    <ul class="plain-list findings">
      {findings.value.map(([holds, claim]) => (
        <li key={claim} class={holds ? '' : 'failure'}>
          <strong>{holds ? 'Passed:' : 'FAILED:'}</strong> <CardText text={claim} />
        </li>
      ))}
      {warnings.filter(Boolean).map((warning) => (
        <li key={warning}>
          <strong>Warning:</strong> {warning}
        </li>
      ))}
    </ul>
  )
}
