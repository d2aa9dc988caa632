import { DEFAULT_PLAYOUTS } from '../bots/expert.ts'
import type {
  Advice,
  Card,
  GameId,
  GameList,
  MatchEvent,
  MatchOf,
  MatchPosition,
  MatchRecord,
  Served,
} from '../client/types.ts'
import { Catalogue } from '../games/catalogue.ts'
import { SERVED } from '../games/served.ts'
import { adviceOf, type History } from '../match/advice.ts'
import { viewEvent } from '../match/event-view.ts'
import { positionsOf } from '../match/positions.ts'
import { type Check, verifyRecord } from '../match/verify.ts'
import { viewMatch, viewPosition } from '../match/view.ts'
import { namesOf } from '../protocol/wording.ts'

/** A record failed one of the checks of `postcard verify`. */
export class RecordError extends Error {
  override readonly name = 'RecordError'
  readonly check: Check
  /** The record may be sound, but its game, or its version of the rules, was not among the games given. */
  readonly lacksGame: boolean

  constructor(check: Check, detail: string, lacksGame = false) {
    super(detail)
    this.check = check
    this.lacksGame = lacksGame
  }
}

/**
 * A match that is over, with every card face up. A record holds no chat and no clock, so `seq` counts only the events
 * that are here, and differs from the server's.
 */
export interface Replay<Games extends GameList = Served> {
  record: MatchRecord
  gameName: string
  /** As a spectator sees it at its end. */
  match: MatchOf<Games>
  events: MatchEvent<Games>[]
  positions: MatchPosition<GameId<Games>, Games>[]
  /** What the expert would play from a position, knowing only what that seat knew. Null if no seat is to move there. */
  advice(seq: number): Advice | null
  /** A position as text, with every hand, and the spots of every private view. */
  draw(position: MatchPosition<GameId<Games>, Games>): string
}

const listOf = (cards?: Card[] | null): string => cards?.join(' ') || 'no cards'

/** Gives what the server would have sent, which the client's types describe game by game. */
function asSent<Typed>(view: object): Typed {
  return JSON.parse(JSON.stringify(view))
}

/**
 * Checks a saved record and plays it through, with no server. It throws a `RecordError` if a check fails.
 * `games` is the list that the record's server was given, if that is not Postcard's own.
 *
 * @example
 * import { openRecord } from 'postcard/replay'
 *
 * const replay = openRecord(JSON.parse(text))
 * for (const position of replay.positions) console.log(replay.draw(position), replay.advice(position.seq)?.moves)
 */
export function openRecord<Games extends GameList = Served>(saved: unknown, games?: Games): Replay<Games> {
  const catalogue = new Catalogue(games ?? SERVED)
  const verdict = verifyRecord(catalogue, saved, null)
  if (!verdict.ok) throw new RecordError(verdict.check, verdict.detail, verdict.lacksGame)
  const { match, events } = verdict.replayed
  const game = catalogue.of(match)
  const names = namesOf(match.seats)
  const positions = positionsOf(game, match, events)
  const history: History = {
    positions: (_game, _match, after, count) => positions.filter(({ seq }) => seq > after).slice(0, count),
    events: (after, through) => events.slice(after, through),
  }
  return {
    record: verdict.record,
    gameName: game.name,
    match: asSent(viewMatch(game, match, { seat: null, inviteOrigin: null })),
    // Each event as the seat that it is about saw it, which hides nothing.
    events: asSent(
      events.map((event) => viewEvent(game, match, event, 'seat' in event.raw ? (event.raw.seat ?? 0) : 0)),
    ),
    positions: asSent(positions.map((position) => viewPosition(game, match, position, null))),
    advice(seq) {
      const advice = adviceOf(game, match, history, seq, DEFAULT_PLAYOUTS)
      return advice.ok ? advice.value : null
    },
    draw({ table, turn, hands, privateViews }) {
      const scene = { options: match.options, table, names }
      const drawing = game.draw({ ...scene, turn, seat: null, hand: null })
      const held = hands.flatMap((hand, seat) => {
        const privateView = privateViews?.[seat]
        const spots = privateView ? game.privateLayout(privateView, { ...scene, seat, hand: hand ?? [] }).spots : null
        return [
          `${names[seat]}: ${listOf(hand)}`,
          ...(spots ?? []).map(({ label, cards }) => `  ${label}: ${listOf(cards)}`),
        ]
      })
      return [drawing.trimEnd(), '', ...held].join('\n')
    },
  }
}
