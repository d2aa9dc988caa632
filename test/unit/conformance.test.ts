import { beforeAll, describe, expect, test } from 'vitest'
import { z } from 'zod'
import { seededRandom } from '../../src/bots/random.ts'
import { type Card, inPackOrder, PACK } from '../../src/cards/card.ts'
import { seedFromText } from '../../src/cards/shuffle.ts'
import type { Game, Random } from '../../src/games/game.ts'
import { accessOf } from '../../src/match/access.ts'
import { adviceOf } from '../../src/match/advice.ts'
import type { Change } from '../../src/match/draft.ts'
import { drawMatch } from '../../src/match/drawing.ts'
import { viewEvent } from '../../src/match/event-view.ts'
import { playMoves, previewMoves } from '../../src/match/moves.ts'
import { positionsOf, Replayer } from '../../src/match/positions.ts'
import { recordOf } from '../../src/match/record.ts'
import { replayRecord } from '../../src/match/replay.ts'
import type { MatchState } from '../../src/match/state.ts'
import { viewOfSeat } from '../../src/match/turns.ts'
import { viewLayout, viewMatch, viewPosition } from '../../src/match/view.ts'
import { svgOf } from '../../src/pictures/picture.ts'
import { layoutSchema } from '../../src/protocol/layout.ts'
import { WITH_TRICKS } from '../games/catalogues.ts'
import { accepted, cardsIn, cardsShown, eventsOf, everyMove, type Ply, pick, randomMatch } from './games/random-play.ts'
import { stacked } from './games/support.ts'

const MATCHES = 24
const POSITIONS_PER_MATCH = 8

type Viewer = number | null

const request = (...moves: object[]) => ({ moves, expectedVersion: null })
const viewersOf = (match: MatchState): Viewer[] => [null, ...match.seats.keys()]
const handOf = (game: Game, match: MatchState, viewer: Viewer) =>
  viewer === null ? [] : viewOfSeat(game, match, viewer).hand
const listedMoves = (game: Game, match: MatchState, seat: number) =>
  viewMatch(game, match, { seat, inviteOrigin: null }).you?.legalMoves ?? []

/** All that a viewer is given of a change. */
function given(game: Game, { match, events }: Change, viewer: Viewer) {
  const view = viewMatch(game, match, { seat: viewer, inviteOrigin: 'http://localhost' })
  const told = events.map((event) => viewEvent(game, match, event, viewer ?? 'spectator'))
  const hooked = events.map((event) => viewEvent(game, match, event, 'webhook'))
  const layout = viewLayout(game, match, viewer)
  return { view, told, hooked, layout, picture: svgOf(layout), text: drawMatch(game, view, told) }
}

/** A copy in which every card but the known ones has changed places with another. */
function swapHidden<Value>(value: Value, known: Card[], random: Random): Value {
  const hidden = PACK.filter((card) => !known.includes(card))
  const ring = hidden.map((card) => ({ card, order: random(2 ** 30) })).sort((a, b) => a.order - b.order)
  const swaps = new Map<unknown, unknown>(ring.map(({ card }, index) => [card, ring.at(index - 1)?.card]))
  return JSON.parse(JSON.stringify(value), (_key, part) => swaps.get(part) ?? part)
}

describe.each(WITH_TRICKS.versions)('$name, version $rulesVersion', { timeout: 60_000 }, (game) => {
  const moves = everyMove(game)
  const turnedUp = (state, change: Change) =>
    cardsIn(game.table(state)).filter((card) => cardsShown(game, change).includes(card))
  let matches: ReturnType<typeof randomMatch>[] = []
  let sample: Ply[] = []

  beforeAll(() => {
    const random = seededRandom('sample')
    matches = Array.from({ length: MATCHES }, (_, number) => randomMatch(game, `${game.id} ${number}`))
    sample = matches.flatMap(({ plies }) => Array.from({ length: POSITIONS_PER_MATCH }, () => pick(plies, random)))
  }, 60_000)

  test('play ends, and the record replays to the same result', () => {
    for (const played of matches) {
      const { end } = played
      expect(end.status).toBe('finished')
      const record = accepted(recordOf(game, end, eventsOf(played)))
      const { result, position } = replayRecord(game, JSON.parse(JSON.stringify(record))).replayed.match
      expect({ result, position }).toEqual({ result: end.result, position: end.position })
    }
  })

  test('the log gives back the position after each move', () => {
    for (const played of matches) {
      const states = new Map(positionsOf(game, played.end, eventsOf(played)).map(({ seq, state }) => [seq, state]))
      for (const { match, events } of [played.start, ...played.plies.slice(0, 100).map(({ after }) => after)]) {
        expect(states.get(events.findLast(({ seq }) => states.has(seq)).seq)).toEqual(match.position)
      }
    }
  })

  test('each of the 52 cards is in exactly one place after every move', () => {
    for (const { after } of matches.flatMap(({ plies }) => plies)) {
      expect(inPackOrder(cardsIn(after.match.position)).join()).toBe(PACK.join())
    }
  })

  test('the state is plain JSON, the table fits its schema, and hands are in pack order', () => {
    for (const { after, seat } of sample) {
      expect(JSON.parse(JSON.stringify(after.match))).toStrictEqual(after.match)
      const { table, hand } = viewOfSeat(game, after.match, seat)
      expect(game.schemas.table.parse(table)).toEqual(table)
      expect(hand).toEqual(inPackOrder(hand))
    }
  })

  test('each listed move is accepted, and each other is refused for a published reason', () => {
    const reasons = new Set<unknown>()
    for (const { before, seat } of sample.filter((_, index) => index % 2 === 0)) {
      const passed = moves.filter((move) => {
        const outcome = playMoves(game, before, seat, request(move), 0)
        if (!outcome.ok) reasons.add(outcome.reason)
        return outcome.ok
      })
      const listed = listedMoves(game, before, seat).map(({ notation }) => notation)
      expect(passed.map(game.formatMove).sort()).toEqual(listed.sort())
    }
    expect(reasons.size).toBeGreaterThan(0)
    expect(Object.keys(game.reasons)).toEqual(expect.arrayContaining([...reasons]))
  })

  test('the layout fits its schema and its grid, and has the viewer’s hand alone in its last row', () => {
    for (const { before } of sample) {
      for (const viewer of viewersOf(before)) {
        const layout = viewLayout(game, before, viewer)
        const { spots, columns, rows } = layout
        expect(layoutSchema.parse(layout)).toEqual(layout)
        expect(new Set(spots.map(({ id }) => id)).size).toBe(spots.length)
        expect(spots.filter(({ column, row }) => column >= columns || row >= rows)).toEqual([])
        expect(new Set(cardsIn(spots)).size).toBe(cardsIn(spots).length)
        expect(spots.filter(({ id }) => id === 'hand')).toMatchObject(
          viewer === null ? [] : [{ cards: handOf(game, before, viewer), row: rows - 1 }],
        )
      }
    }
  })

  test('each legal move has a short label of its own, and its spots are the layout’s', () => {
    for (const { before, seat } of sample) {
      const { spots } = viewLayout(game, before, seat)
      const listed = listedMoves(game, before, seat)
      expect(new Set(listed.map(({ label }) => label)).size).toBe(listed.length)
      for (const { label, from, to } of listed) {
        expect(label).toMatch(/^.{1,30}$/)
        expect([null, ...spots.map(({ id }) => id)]).toEqual(expect.arrayContaining([from, to]))
      }
    }
  })

  test('every move comes back from its notation, in either letter case', () => {
    for (const move of moves) {
      const notation = game.formatMove(move)
      expect(game.parseMove(notation.toLowerCase())).toEqual({ ok: true, move })
      expect(game.parseMove(notation.toUpperCase())).toEqual({ ok: true, move })
    }
  })

  test('the manual names every option and table field, and its examples of moves are right', () => {
    expect(game.rules.startsWith(`# ${game.name}\n`)).toBe(true)
    for (const schema of [game.schemas.options, game.schemas.table]) {
      for (const field of Object.keys(z.toJSONSchema(schema).properties ?? {})) {
        expect(game.rules).toContain(`| \`${field}\` |`)
      }
    }
    const examples = [...game.rules.matchAll(/^\| `(.+?)` \| `(\{.+?\})` \|/gm)]
    expect(examples).not.toHaveLength(0)
    for (const [, notation = '', json = ''] of examples) {
      expect(game.parseMove(notation)).toEqual({ ok: true, move: game.schemas.move.parse(JSON.parse(json)) })
    }
  })

  test('a move that deals again gives the state as it was scored, and no other move does', () => {
    for (const { before, move } of matches.flatMap(({ plies }) => plies.slice(0, 100))) {
      const { events, scored } = game.apply(before.position, move, stacked())
      expect(scored !== undefined).toBe(events.some(({ type }) => type === 'deal.started'))
    }
  })

  // The tests below take a deal's opening table as public, which this one justifies.
  test('a card drawn face down was not on the table, unless it has been shuffled since', () => {
    for (const { after, faceUp } of matches.flatMap(({ plies }) => plies)) {
      const rawEvents = after.events.map(({ raw }) => raw)
      if (rawEvents.some(({ type }) => type === 'deal.started' || type === 'stock.reshuffled')) continue
      const drawn = cardsIn(rawEvents.filter((raw) => raw.type === 'cards.drawn' && !raw.faceUp))
      if (drawn.length > 0) expect(drawn.filter((card) => faceUp.includes(card))).toEqual([])
    }
  })

  describe('swapping cards that a viewer cannot see changes nothing in', () => {
    test('the deal', () => {
      const random = seededRandom('deal')
      for (const { start } of matches) {
        const hands = start.match.seats.flatMap((_, seat) => handOf(game, start.match, seat))
        const faceUp = cardsIn(viewOfSeat(game, start.match, 0).table).filter((card) => !hands.includes(card))
        for (const viewer of viewersOf(start.match)) {
          const twin = swapHidden(start, [...faceUp, ...handOf(game, start.match, viewer)], random)
          expect(twin.match.position).not.toEqual(start.match.position)
          expect(given(game, twin, viewer)).toEqual(given(game, start, viewer))
        }
      }
    })

    test('the match, its layout, its picture and its drawing, nor does another seed', () => {
      const random = seededRandom('view')
      for (const { before, faceUp } of sample) {
        for (const viewer of viewersOf(before)) {
          const swapped = swapHidden(before, [...faceUp, ...handOf(game, before, viewer)], random)
          const twin = { ...swapped, seed: seedFromText('another'), botSeed: 'another' }
          expect(given(game, { match: twin, events: [] }, viewer)).toEqual(
            given(game, { match: before, events: [] }, viewer),
          )
        }
      }
    })

    test('what a seat is given as a spectator, where its own hand is swapped too', () => {
      const random = seededRandom('spectator')
      for (const { before, seat, faceUp } of sample) {
        const visitor = { player: before.seats[seat].player, invite: null, asSpectator: true }
        const shown = (match) => given(game, { match, events: [] }, accepted(accessOf(match, visitor)).seat)
        expect(shown(swapHidden(before, faceUp, random))).toEqual(shown(before))
      }
    })

    test('a position or its layout, even one as a deal was scored', () => {
      const random = seededRandom('positions')
      const dealEnds = matches.flatMap(
        ({ plies }) => plies.find(({ after }) => after.events.some(({ raw }) => raw.type === 'deal.started')) ?? [],
      )
      for (const { before, move, after, faceUp } of [...sample, ...dealEnds]) {
        const { state } = new Replayer(game, before, before).play(after.events[0])
        const shown = [...faceUp, ...cardsIn(game.publicMove(move)), ...turnedUp(state, after)]
        for (const viewer of viewersOf(before)) {
          const twin = swapHidden(state, [...shown, ...(viewer === null ? [] : game.hand(state, viewer))], random)
          expect(viewPosition(game, before, { state: twin }, viewer)).toEqual(
            viewPosition(game, before, { state }, viewer),
          )
          expect(viewLayout(game, before, viewer, { state: twin })).toEqual(viewLayout(game, before, viewer, { state }))
        }
      }
    })

    test('advice, which is legal, nor does another seed', () => {
      const random = seededRandom('advice')
      const advice = (match, log) =>
        accepted(adviceOf(game, match, { events: (after, through) => log.slice(after, through) }, undefined, 10))
      for (const played of matches) {
        const { before, seat } = pick(played.plies, random)
        const log = eventsOf(played).slice(0, before.lastEvent)
        const seen = log
          .slice(before.dealEvent - 1)
          .flatMap((event) => cardsIn(viewEvent(game, before, event, seat).data))
        const twin = swapHidden({ before, log }, seen, random)
        const { moves } = advice(before, log)
        expect(advice({ ...twin.before, seed: seedFromText('another'), botSeed: 'another' }, twin.log).moves).toEqual(
          moves,
        )
        const preview = previewMoves(game, before, seat, request(...moves.map((move) => game.parseMove(move).move)), 0)
        expect(accepted(preview).applied).toBe(moves.length - 1)
      }
    })

    test("a move's events", () => {
      const random = seededRandom('events')
      let compared = 0
      for (const { before, seat, move, after, faceUp } of sample) {
        const happened = (type: string) => after.events.some(({ raw }) => raw.type === type)
        // The end of a deal may show the hands, and a stock made of other cards deals other cards.
        if (happened('deal.started') || happened('match.finished')) continue
        const shown = [...faceUp, ...turnedUp(after.match.position, after), ...cardsIn(game.publicMove(move))]
        for (const viewer of viewersOf(before)) {
          if (viewer === seat && happened('stock.reshuffled')) continue
          const known = [...shown, ...handOf(game, before, viewer), ...handOf(game, after.match, viewer)]
          const swapped = swapHidden({ before, move }, known, random)
          const twin = playMoves(game, swapped.before, seat, request(swapped.move), 0)
          // Another hand may forbid the move, as a compulsory king does.
          if (!twin.ok && viewer !== seat) continue
          expect(given(game, accepted(twin), viewer)).toEqual(given(game, after, viewer))
          compared++
        }
      }
      expect(compared).toBeGreaterThan(sample.length * 2)
    })

    test('refusals and previews, in turn or out of it', () => {
      const random = seededRandom('requests')
      const answers = (match: MatchState, seat: number, list: object[]) => {
        const played = playMoves(game, match, seat, request(...list), 0)
        const preview = previewMoves(game, match, seat, request(...list), 0)
        const seen = preview.ok ? [preview.value.applied, given(game, { ...preview.value, events: [] }, seat)] : preview
        return JSON.stringify([played.ok || played, seen])
      }
      for (const { before, seat: mover, faceUp } of sample) {
        const legal = listedMoves(game, before, mover).map(({ move }) => move)
        const requests = [
          ...legal.map((move) => [move]),
          ...Array.from({ length: 4 }, () => [
            [pick(moves, random)],
            [pick(legal, random), pick(legal, random)],
            [pick(legal, random), pick(moves, random)],
          ]).flat(),
        ]
        for (const seat of [mover, (mover + 1) % before.seats.length]) {
          const twin = swapHidden(before, [...faceUp, ...handOf(game, before, seat)], random)
          for (const list of requests) expect(answers(twin, seat, list)).toBe(answers(before, seat, list))
        }
      }
    })
  })
})
