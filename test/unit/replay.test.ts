import { expect, test } from 'vitest'
import { recordOf } from '../../src/match/record.ts'
import { openRecord } from '../../src/replay/index.ts'
import { melds } from '../games/melds.ts'
import { tricks, tricks2 } from '../games/tricks.ts'
import { accepted, eventsOf, randomMatch } from './games/random-play.ts'

const played = randomMatch(tricks, 'replay')
const record = accepted(recordOf(tricks, played.end, eventsOf(played)))

test('a record opens with the games that it is given', () => {
  const { gameName, positions } = openRecord(record, [tricks, tricks2])
  expect(gameName).toBe(tricks.name)
  expect(positions.at(-1).table).toEqual(tricks.table(played.end.position))
})

test.each([
  ['game', undefined, /There is no game "tricks".*openRecord\(record, games\)/],
  ['version', [tricks2], /Version 1 of the rules.*openRecord\(record, games\)/],
])('a record whose %s was not given says so, and how to give it', (_, games, words) => {
  expect(() => openRecord(record, games)).toThrow(
    expect.objectContaining({ check: 'format', lacksGame: true, message: expect.stringMatching(words) }),
  )
})

test('a replay has every seat’s private view, and draws it', () => {
  const match = randomMatch(melds, 'replay')
  const replay = openRecord(accepted(recordOf(melds, match.end, eventsOf(match))), [melds])
  const last = replay.positions.at(-1)
  const { peeked } = match.end.position
  expect(last.privateViews).toEqual(peeked.map((cards) => ({ peeked: cards })))
  expect(replay.draw(last)).toContain(`  Peeked: ${peeked.find((cards) => cards.length > 0).join(' ')}`)
})
