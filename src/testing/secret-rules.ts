// Each of these swaps the cards that someone cannot see, and expects them to be given just the same.

import { type Card, cardsIn, withoutCards } from '../cards/card.ts'
import { seedFromText } from '../cards/shuffle.ts'
import { valueOrThrow } from '../engine/rule-error.ts'
import { adviceOf } from '../match/advice.ts'
import type { Change } from '../match/draft.ts'
import { isOwnEvent } from '../match/event-view.ts'
import { playMoves, previewMoves, readMoves } from '../match/moves.ts'
import { Replayer } from '../match/positions.ts'
import { type LoggedEvent, type MatchState, positionOf } from '../match/state.ts'
import { viewLayout, viewPosition } from '../match/view.ts'
import { given, nameOf, type Viewer, viewersOf } from './given.ts'
import { countOf, knownTo, packIn, swapHidden, withCulprit } from './hidden-cards.ts'
import { movesToTry } from './move-rules.ts'
import { cardsShown, eventsOf, faceUpAfter } from './random-play.ts'
import { pick } from './random-values.ts'
import { difference, firstFault, type Moment, type Rule } from './rule.ts'

const OTHER_SEEDS = { seed: seedFromText('another'), botSeed: 'another' }
const OR_DECLARE = 'If the rules themselves give the card away, have givesAway list it.'
const PLAYOUTS = 10

const request = (...moves: object[]): Parameters<typeof playMoves>[3] => ({ moves, expectedVersion: null })
const isDeal = ({ raw }: LoggedEvent): boolean => raw.type === 'deal.started'

function leak(viewer: Viewer, real: unknown, swapped: unknown, when: string): string | null {
  const changed = difference(real, swapped, '')
  return changed && `${when}, for ${nameOf(viewer)}, ${changed.slice(1)} once the cards hidden from them are swapped.`
}

function leakInDeal(moment: Moment, { match, events }: Change): string | null {
  const { game, faceUp, played } = moment
  const at = events.findLastIndex(isDeal)
  if (at < 0) return null
  const [state, dealt] = [positionOf(match), { match, events: events.slice(at) }]
  const undealt = withoutCards(
    packIn(game, match),
    match.seats.flatMap((_, seat) => game.hand(state, seat)),
  )
  // The table may go on showing how the last deal ended.
  const earlier =
    match === played.start.match ? [] : [...faceUp, ...cardsShown(game, { match, events: events.slice(0, at) })]
  const open = cardsIn(game.table(state)).filter((card) => undealt.includes(card) || earlier.includes(card))
  return firstFault(viewersOf(match), (viewer) => {
    const real = given(game, dealt, viewer)
    return withCulprit(moment, [...open, ...knownTo(moment, viewer, state)], (known) =>
      leak(viewer, real, given(game, swapHidden(moment, dealt, known), viewer), 'In the deal'),
    )
  })
}

function leakInMove(moment: Moment, viewer: Viewer): string | null {
  const { game, before, seat, move, after, faceUp, shuffled } = moment
  const [state, next] = [positionOf(before), positionOf(after.match)]
  const onTable = faceUpAfter(game, after, faceUp)
  const privately = withoutCards(cardsShown(game, after, viewer), cardsShown(game, after))
  const learnt = [...onTable, ...privately, ...knownTo(moment, viewer, next)]
  const had = [...faceUp, ...cardsIn(game.publicMove(move)), ...knownTo(moment, viewer, state)]
  // A shuffle of other cards deals other cards.
  const turnedUp = withoutCards(cardsShown(game, after, viewer), cardsIn(move))
  if (shuffled && (turnedUp.length > 0 || learnt.some((card) => !had.includes(card)))) return null
  const real = given(game, after, viewer)
  return withCulprit(moment, [...had, ...learnt, ...game.givesAway(state, move)], (known) => {
    const swapped = swapHidden(moment, { before, move }, known)
    const twin = playMoves(game, swapped.before, seat, request(swapped.move), 0)
    // Another hand may forbid the move, as when it could follow suit.
    return twin.ok ? leak(viewer, real, given(game, twin.value, viewer), 'After the last move') : null
  })
}

/** Cards that the move names to everyone, which never reach the table, and which next turn up in another seat's hand. */
function leakInPass({ game, played, index, before, seat, move }: Moment): string | null {
  const held = game.hand(positionOf(before), seat)
  const named = withoutCards(cardsIn(game.publicMove(move)), game.givesAway(positionOf(before), move))
  const cards = named.filter((card) => held.includes(card))
  // One copy of a card may be taken for another.
  if (cards.length < 2 && !cards.some((card) => countOf(card, packIn(game, before)) === 1)) return null
  for (const ply of played.plies.slice(index, index + before.seats.length * 2)) {
    const [earlier, later] = [positionOf(ply.before), positionOf(ply.after.match)]
    if (ply.shuffled || cardsIn(game.table(later)).some((card) => cards.includes(card))) return null
    const gains = (other: number): Card[] => withoutCards(game.hand(later, other), game.hand(earlier, other))
    const taker = before.seats.findIndex((_, other) => other !== seat && withoutCards(cards, gains(other)).length === 0)
    if (taker >= 0)
      return `Everyone is told that the last move was "${game.formatMove(game.publicMove(move))}", and seat ${taker} then gets ${cards.join(' ')}.`
  }
  return null
}

function answersTo({ game }: Moment, match: MatchState, seat: number, moves: object[]): object {
  const preview = previewMoves(game, match, seat, request(...moves), 0)
  if (!preview.ok || preview.value.applied === 0) return { refusal: preview.ok ? null : preview }
  return { preview: given(game, { match: preview.value.match, events: [] }, seat) }
}

export const SECRET_RULES: Rule[] = [
  {
    rule: 'A deal shows nobody another’s cards.',
    advice: `Keep hands out of table(), and tell each with a cards.drawn event whose faceUp is false. ${OR_DECLARE}`,
    always: true,
    check: (moment) =>
      (moment.index === 0 && leakInDeal(moment, moment.played.start)) || leakInDeal(moment, moment.after),
  },
  {
    rule: 'Cards that are passed to another hand are not named to everyone.',
    advice: `Give publicMove, which leaves them out, as in { type: "pass", cards: [] }. ${OR_DECLARE}`,
    check: leakInPass,
  },
  {
    rule: 'A card that is drawn face down was not on the table.',
    advice: 'Give the stock in table() as a count, not as its cards. A card taken from an open pile is drawn faceUp.',
    always: true,
    check({ game, before, move, after, faceUp, shuffled }) {
      const drawn = after.events.flatMap(({ raw }) =>
        !isOwnEvent(game, raw) && raw.type === 'cards.drawn' && !raw.faceUp ? raw.cards : [],
      )
      if (shuffled || drawn.length === 0) return null
      const [left, told] = [cardsIn(game.table(positionOf(after.match))), game.givesAway(positionOf(before), move)]
      const seen = withoutCards(drawn, told).find(
        (card) => countOf(card, faceUp) > Math.max(countOf(card, left), countOf(card, packIn(game, before)) - 1),
      )
      return seen && `The last move drew ${seen} face down, and everyone could see it before.`
    },
  },
  {
    rule: 'What someone is shown of a position does not depend on a card that is hidden from them.',
    advice: `A card reaches the table, or a private view, only by a move or an event that names it. ${OR_DECLARE}`,
    check(moment) {
      const { game, before, faceUp } = moment
      return firstFault(viewersOf(before), (viewer) => {
        const twin = swapHidden(moment, before, [...faceUp, ...knownTo(moment, viewer, positionOf(before))])
        const [real, swapped] = [before, { ...twin, ...OTHER_SEEDS }].map((match) =>
          given(game, { match, events: [] }, viewer),
        )
        return leak(viewer, real, swapped, 'Before the last move')
      })
    },
  },
  {
    rule: 'What a move tells someone does not depend on a card that is hidden from them.',
    advice: `For cards.drawn, set faceUp to false. Take secrets out of your own event with redact, and keep them out of table() and others’ privateView(). ${OR_DECLARE}`,
    check(moment) {
      // The end of a deal may show the hands.
      if (moment.after.events.some(isDeal) || !moment.after.match.turn) return null
      return firstFault(viewersOf(moment.before), (viewer) => leakInMove(moment, viewer))
    },
  },
  {
    rule: 'The state as a deal was scored shows only cards that an event has named.',
    advice: 'To show the hands at the end of a deal, name their cards in an event of your own.',
    check(moment) {
      const { game, before, after, faceUp, move } = moment
      const [first] = after.events
      const scored = first && after.events.some(isDeal) && new Replayer(game, before, before).play(first)
      if (!scored) return null
      const named = [...faceUp, ...cardsShown(game, after), ...game.givesAway(positionOf(before), move)]
      return firstFault(viewersOf(before), (viewer) => {
        const twin = swapHidden(moment, scored, [...named, ...knownTo(moment, viewer, scored.state)])
        const [real, swapped] = [scored, twin].map((past) => ({
          position: viewPosition(game, before, past, viewer),
          layout: viewLayout(game, before, viewer, past),
        }))
        return leak(viewer, real, swapped, 'As the deal was scored')
      })
    },
  },
  {
    rule: 'A move that is not final shows its player nothing new.',
    advice: 'Players can try such a move and take it back. Have isFinal give true for any move that turns up a card.',
    check(moment) {
      const { game, before, seat, faceUp, random } = moment
      const twin = swapHidden(moment, before, [...faceUp, ...knownTo(moment, seat, positionOf(before))])
      const moves = movesToTry(moment)
      const pairs = Array.from({ length: 6 }, () => [moment.move, pick(moves, random)])
      return firstFault([...moves.map((move) => [move]), ...pairs], (list) => {
        const when = `In a preview of "${list.map(game.formatMove).join(', ')}", in place of the last move`
        return leak(seat, answersTo(moment, before, seat, list), answersTo(moment, twin, seat, list), when)
      })
    },
  },
  {
    rule: 'Advice is legal, and does not depend on a card that the seat has not seen.',
    advice: 'standardMove and the expert take all chance from `random`, and all that they know from their arguments.',
    check(moment) {
      const { game, played, before, seat, faceUp } = moment
      // A search is slow, and its sample is the smaller.
      if (moment.index % 8 !== 1) return null
      const log = eventsOf(played).slice(0, before.lastEvent)
      const thisDeal = cardsShown(game, { match: before, events: log.slice(before.dealEvent - 1) }, seat)
      const known = [...thisDeal, ...faceUp, ...knownTo(moment, seat, positionOf(before))]
      const twin = swapHidden(moment, { before, log }, known)
      const advise = (match: MatchState, events: LoggedEvent[]): string[] => {
        const history = {
          positions: () => [],
          events: (after: number, through: number) => events.slice(after, through),
        }
        return valueOrThrow(adviceOf(game, match, history, undefined, PLAYOUTS)).moves
      }
      const moves = advise(before, log)
      const preview = previewMoves(game, before, seat, valueOrThrow(readMoves(game, { moves })), 0)
      if (!preview.ok)
        return `In place of the last move, "${moves.join(', ')}" is advised, and refused: ${preview.detail}`
      const swapped = advise({ ...twin.before, ...OTHER_SEEDS }, twin.log)
      return leak(seat, { advice: moves }, { advice: swapped }, 'Before the last move')
    },
  },
]
