import type { JSX } from 'preact'
import type { Match, MatchEvent } from '../../client/index.ts'
import { CardText } from '../boards/card-text.tsx'
import { boardOf } from '../boards/registry.ts'
import { describeResult, localTime, namesOf } from '../shell/words.ts'

/** The seats' names, with "You" for the viewer's. */
export function namesFor({ seats, you }: Match): string[] {
  return namesOf(seats).map((name, seat) => (seat === you?.seat ? 'You' : name))
}

export function MoveList({ game, moves }: { game: string; moves: string[] }): JSX.Element {
  const board = boardOf(game)
  return <CardText text={moves.map((notation) => board?.describeMove(notation) ?? notation).join(', ')} />
}

/** An event in the players' words: cards as cards, local times, and "You". */
export function Sentence({
  event,
  match,
  events,
}: {
  event: MatchEvent
  match: Match
  events: MatchEvent[]
}): JSX.Element {
  const names = namesFor(match)
  const own = boardOf(match.game)?.describeEvent?.(event, { options: match.options, names, events })
  if (own) return <>{own}</>
  if (event.type === 'match.finished') return <>{describeResult(event.data.result, names)}</>
  if (event.type === 'turn.rescheduled' && event.data.deadline)
    return <>The deadline moved to {localTime(event.data.deadline)}.</>
  const { seat, text } = event
  const actor = namesOf(match.seats)[seat ?? -1]
  if (seat === null || !actor) return <>{text}</>
  if (!text.startsWith(`${actor} `)) return <CardText text={text} />
  const deed = text.slice(actor.length)
  return (
    <>
      <bdi>{names[seat]}</bdi>
      <CardText text={seat === match.you?.seat ? deed.replace('and is out', 'and are out') : deed} />
    </>
  )
}
