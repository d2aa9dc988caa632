import type { JSX } from 'preact'
import type { Match, MatchEvent } from '../../client/index.ts'
import { CardText, GameText } from '../boards/card-text.tsx'
import { deedIn, shownNames } from '../boards/names.ts'
import { boardOf } from '../boards/registry.ts'
import { PlayerName } from '../shell/player-name.tsx'
import { describeResult, listed, localTime } from '../shell/words.ts'

// No name or title can hold a control character.
const SLOT = '\0'

/** By seat, what stands for its name in a sentence that `Named` will show. */
export const slotsOf = ({ seats }: Match): string[] => seats.map(({ seat }) => `${SLOT}${seat}${SLOT}`)

/** The seats' names, with "You" for the viewer's. */
export function namesFor({ seats, you }: Match): string[] {
  return shownNames(seats).map((name, seat) => (seat === you?.seat ? 'You' : name))
}

/** "You", or a name that leads to its player's page. */
export function SeatName({ match: { seats, you }, seat }: { match: Match; seat: number }): JSX.Element {
  if (seat === you?.seat) return <>You</>
  return <PlayerName player={seats[seat]?.player} name={shownNames(seats)[seat] ?? ''} />
}

/** A sentence made with `slotsOf`. Its names are links, and its codes are cards. */
export function Named({ match, text }: { match: Match; text: string }): JSX.Element {
  return (
    <>
      {text.split(SLOT).map((part, index) => {
        if (index % 2 === 0) return <CardText key={index} text={part} />
        const seat = Number(part)
        const isInside = seat === match.you?.seat && !text.startsWith(SLOT + part + SLOT)
        return isInside ? 'you' : <SeatName key={index} match={match} seat={seat} />
      })}
    </>
  )
}

export function MoveList({ game, moves }: { game: string; moves: string[] }): JSX.Element {
  const board = boardOf(game)
  return <CardText text={moves.map((notation) => board?.describeMove(notation) ?? notation).join(', ')} />
}

/** Whether a bot made this move for someone who was out of the match. */
export function isByStandIn(event: MatchEvent, { seats }: Match): boolean {
  return event.type === 'move.made' && event.data.by === 'bot' && seats[event.seat ?? -1]?.kind === 'player'
}

/** Null where the server's sentence has to be shown as it is. */
function wordsFor(event: MatchEvent, match: Match, events: MatchEvent[]): string | null {
  const names = slotsOf(match)
  const own = boardOf(match.game)?.describeEvent?.(event, { options: match.options, names, events })
  if (own) return own
  if (event.type === 'match.started') return `Play began, between ${listed(names)}.`
  if (event.type === 'match.finished') return describeResult(event.data.result, names)
  if (event.type === 'turn.rescheduled' && event.data.deadline)
    return `The deadline moved to ${localTime(event.data.deadline)}.`
  const { seat } = event
  if (seat === null) return null
  const deed = deedIn(event.text, match.seats, seat)
  if (deed === null) return null
  if (isByStandIn(event, match)) return `A bot, playing for ${names[seat]},${deed}`
  return names[seat] + (seat === match.you?.seat ? deed.replace('and is out', 'and are out') : deed)
}

interface SentenceProps {
  event: MatchEvent
  match: Match
  events: MatchEvent[]
}

/** An event in the players' words: cards as cards, names as links, local times, and "You". */
export function Sentence({ event, match, events }: SentenceProps): JSX.Element {
  const text = wordsFor(event, match, events)
  return text === null ? <GameText text={event.text} seats={match.seats} /> : <Named match={match} text={text} />
}
