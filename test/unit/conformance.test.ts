import { beforeAll, describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/bots/random.ts'
import { inPackOrder, PACK } from '../../src/cards/card.ts'
import { fieldsOf } from '../../src/games/move-shapes.ts'
import { SERVED } from '../../src/games/served.ts'
import { accessOf } from '../../src/match/access.ts'
import { positionsOf } from '../../src/match/positions.ts'
import { viewOfSeat } from '../../src/match/turns.ts'
import { viewLayout } from '../../src/match/view.ts'
import { svgOf } from '../../src/pictures/picture.ts'
import { given } from '../../src/testing/given.ts'
import { swapHidden } from '../../src/testing/hidden-cards.ts'
import { checkGame } from '../../src/testing/index.ts'
import { WITH_TRICKS } from '../games/catalogues.ts'
import { accepted, cardsIn, eventsOf, everyMove, pick, randomMatch } from './games/random-play.ts'

test.for(WITH_TRICKS.versions)('$name, version $rulesVersion, passes checkGame', { timeout: 240_000 }, (game) => {
  const { reached } = checkGame(game, { matches: SERVED.includes(game) ? 24 : 8 })
  expect(Object.keys(reached).filter((type) => reached[type] === 0)).toEqual([])
})

describe.each(SERVED)('beyond what every game must do, in $name', { timeout: 60_000 }, (game) => {
  const random = seededRandom('sample')
  let matches = []
  let sample = []

  beforeAll(() => {
    matches = Array.from({ length: 12 }, (_, number) => randomMatch(game, `${game.id} ${number}`))
    sample = matches.flatMap(({ plies }) => Array.from({ length: 8 }, () => pick(plies, random)))
  }, 60_000)

  test('each of the 52 cards is in exactly one place after every move', () => {
    for (const { after } of matches.flatMap(({ plies }) => plies)) {
      expect(inPackOrder(cardsIn(after.match.position)).join()).toBe(PACK.join())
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

  test('every move that is not listed is refused for a reason of the game’s own', () => {
    const moves = everyMove(game)
    for (const { before, seat } of sample.filter((_, index) => index % 2 === 0)) {
      const view = viewOfSeat(game, before, seat)
      const reasons = new Set(moves.flatMap((move) => game.check(view, move)?.reason ?? []))
      expect(reasons.size).toBeGreaterThan(0)
      expect(Object.keys(game.reasons)).toEqual(expect.arrayContaining([...reasons]))
    }
  })

  test('every move, legal or not, comes back from its notation', () => {
    for (const move of everyMove(game)) expect(game.parseMove(game.formatMove(move))).toEqual({ ok: true, move })
  })

  test('the manual names every option and every field of the table', () => {
    for (const { name } of [game.schemas.options, game.schemas.table].flatMap(fieldsOf)) {
      expect(game.rules).toContain(`| \`${name}\` |`)
    }
  })

  test('no card is in two spots, and the viewer’s hand is alone in the last row', () => {
    for (const { before, seat } of sample) {
      const { spots, rows } = viewLayout(game, before, seat)
      expect(new Set(cardsIn(spots)).size).toBe(cardsIn(spots).length)
      expect(spots.filter(({ row }) => row === rows - 1)).toMatchObject([
        { id: 'hand', cards: viewOfSeat(game, before, seat).hand },
      ])
    }
  })

  test('a seat that looks as a spectator is given the same, picture and all, once its own hand is swapped too', () => {
    for (const { before, seat, faceUp } of sample) {
      const visitor = { player: before.seats[seat].player, invite: null, asSpectator: true }
      const shown = (match) => {
        const all = given(game, { match, events: [] }, accepted(accessOf(match, visitor)).seat)
        return { ...all, picture: svgOf(all.layout) }
      }
      expect(shown(swapHidden({ game, before, random }, before, faceUp))).toEqual(shown(before))
    }
  })
})
