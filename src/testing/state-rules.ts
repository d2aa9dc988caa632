import type { z } from 'zod'
import { cardsIn, withoutCards } from '../cards/card.ts'
import { valueOrThrow } from '../engine/rule-error.ts'
import { isOwnEvent } from '../match/event-view.ts'
import { playMoves } from '../match/moves.ts'
import { shuffleOf } from '../match/play.ts'
import { positionsOf } from '../match/positions.ts'
import { recordOf } from '../match/record.ts'
import { replayRecord } from '../match/replay.ts'
import { positionOf } from '../match/state.ts'
import { dealFor, eventsOf, OF_THE_PACK } from './random-play.ts'
import { difference, firstFault, type Rule, shown } from './rule.ts'

// A state may name a few cards twice, such as the one just drawn.
const FEW_CARDS = 3

/** The first part of a value that would not come back from storage as it went in. */
function notJson(value: unknown, path: string): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return null
  if (Array.isArray(value)) return firstFault(value.entries(), ([index, part]) => notJson(part, `${path}[${index}]`))
  if (typeof value !== 'object') return `${path} is ${typeof value === 'function' ? 'a function' : String(value)}.`
  if (Object.getPrototypeOf(value) !== Object.prototype) return `${path} is a ${value.constructor?.name}.`
  return firstFault(Object.entries(value), ([key, part]) => part !== undefined && notJson(part, `${path}.${key}`))
}

export function misfit(schema: z.ZodType, value: unknown, name: string): string | null {
  const { data, error } = schema.safeParse(value)
  const [issue] = error?.issues ?? []
  if (issue) return `${[name, ...issue.path].join('.')}: ${issue.message}.`
  const changed = difference(value, data, name)
  return changed && `${changed} once the schema has read it.`
}

export const STATE_RULES: Rule[] = [
  {
    rule: 'The state is plain JSON.',
    advice: 'It is stored between moves. Use lists and plain objects in place of a Set or a Map, and null for nothing.',
    check: ({ after }) => notJson(after.match.position, 'state'),
  },
  {
    rule: 'The same deal and the same moves give the same state.',
    advice: 'Take all chance from shuffle. Use neither Math.random() nor the time, and keep nothing outside the state.',
    check({ game, played, index, before, seat, move, after }) {
      const again = valueOrThrow(playMoves(game, before, seat, { moves: [move], expectedVersion: null }, 0))
      const dealt = index === 0 && dealFor(game, played.trail).match.position
      const changed =
        (dealt && difference(before.position, dealt, 'start’s state')) ||
        difference(after.match.position, again.match.position, 'state')
      return changed && `${changed} at a second try.`
    },
  },
  {
    rule: 'The table and each private view fit their schemas, and have no other field.',
    advice: 'Have table() pick the public fields one by one, and describe each in the schema.',
    check({ game, before, after }) {
      const { table, privateView } = game.schemas
      return firstFault(
        [before, after.match].map(positionOf),
        (state) =>
          misfit(table, game.table(state), 'table') ??
          firstFault(
            before.seats.keys(),
            (seat) => privateView && misfit(privateView, game.privateView?.(state, seat), 'privateView'),
          ),
      )
    },
  },
  {
    ...OF_THE_PACK,
    always: true,
    check({ game, after: { match } }) {
      const [state, pack] = [positionOf(match), game.pack(match.options, match.seats.length)]
      const held = match.seats.flatMap((_, seat) => game.hand(state, seat))
      const extra = withoutCards(held, pack)[0] ?? [...new Set(cardsIn(state))].find((card) => !pack.includes(card))
      return extra && `The match has one ${extra} too many.`
    },
  },
  {
    rule: 'A move takes from the hand one copy of each card that it names.',
    advice: 'Use withoutCard or withoutCards, since filter takes every copy.',
    always: true,
    check({ game, before, seat, move, after, shuffled }) {
      const left = game.hand(positionOf(after.match), seat)
      const [gone, named] = [withoutCards(game.hand(positionOf(before), seat), left), cardsIn(move)]
      const extra = withoutCards(gone, named)
      // Where other cards go too, as when a deal ends, the rules have taken them.
      const isSlip = !shuffled && extra.length > 0 && extra.every((card) => named.includes(card))
      return isSlip ? `The last move took ${gone.join(' ')}.` : null
    },
  },
  {
    rule: 'A new stock is shuffled, and its cards leave the place that they came from.',
    advice: 'Pass the cards through shuffle(), and empty the pile that held them.',
    always: true,
    check({ before, after, shuffled }) {
      if (!after.events.some(({ raw }) => raw.type === 'stock.reshuffled')) return null
      if (!shuffled) return 'The last move gave stock.reshuffled, and did not call shuffle.'
      const gained = cardsIn(after.match.position).length - cardsIn(before.position).length
      const isCopied = shuffled > FEW_CARDS && gained >= shuffled
      return isCopied ? `The last move shuffled ${shuffled} cards, and the state has ${gained} more than before.` : null
    },
  },
  {
    rule: 'standings and scores have a number for each seat.',
    advice: 'Both are asked in the middle of a match too, as when someone resigns.',
    check({ game, after: { match } }) {
      const state = positionOf(match)
      return firstFault(
        Object.entries({ standings: game.standings(state), scores: game.scores(state) }),
        ([name, list]) => {
          const fits = list === null || (list.length === match.seats.length && list.every(Number.isFinite))
          return !fits && `${name} gave [${list.map(shown)}] for ${match.seats.length} seats.`
        },
      )
    },
  },
  {
    rule: 'Each deal is told by one deal.started event, which holds the table as it was dealt.',
    advice:
      'Begin the events of start, and of each later deal, with { type: "deal.started", deal, table: table(state) }.',
    always: true,
    check({ game, played, index, after }) {
      return firstFault(index === 0 ? [played.start, after] : [after], (change) => {
        const dealt = change.events.findLast(({ raw }) => raw.type === 'deal.started')?.raw
        if (!dealt || isOwnEvent(game, dealt) || dealt.type !== 'deal.started')
          return change === played.start && 'start gave none.'
        return misfit(game.schemas.table, dealt.table, 'The event’s table')
      })
    },
  },
  {
    rule: 'A move that deals again also gives the state as it was `scored`, and no other move does.',
    advice: 'Replays show that state between the deals. Return { state, events, scored } from apply.',
    always: true,
    check({ game, before, move }) {
      const { events, scored } = game.apply(positionOf(before), move, shuffleOf(before))
      const deals = events.some(({ type }) => type === 'deal.started')
      return deals === (scored !== undefined)
        ? null
        : `The last move gave ${deals ? 'no' : 'no deal, but a'} scored state.`
    },
  },
  {
    rule: 'A match’s record, and its log, replay to the same end.',
    advice: 'A record keeps each move as notation, so formatMove must write all that apply reads of it.',
    check({ game, played, after }) {
      if (after.match.turn) return null
      const log = eventsOf(played)
      const replay = replayRecord(game, JSON.parse(JSON.stringify(valueOrThrow(recordOf(game, played.end, log)))))
      if (!replay.ok) return replay.detail
      const changed =
        difference(played.end.position, replay.replayed.match.position, 'state') ??
        difference(played.end.position, positionsOf(game, played.end, log).at(-1)?.state, 'state')
      return changed && `At the end, ${changed} in the replay.`
    },
  },
]
