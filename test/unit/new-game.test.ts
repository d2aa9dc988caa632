// What Tricks, the game in test/games, shows beyond the conformance suite.

import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { describeApi } from '../../scripts/openapi/document.ts'
import { breakingChanges } from '../../scripts/release/breaking-changes.ts'
import { automaticLevel } from '../../src/match/automatic.ts'
import { recapOf, viewEvent } from '../../src/match/event-view.ts'
import { recordOf } from '../../src/match/record.ts'
import { newRematch } from '../../src/match/rematch.ts'
import { verifyRecord } from '../../src/match/verify.ts'
import { WITH_TRICKS } from '../games/catalogues.ts'
import { tricks, tricks2 } from '../games/tricks.ts'
import { accepted, cardsIn, eventsOf, randomMatch } from './games/random-play.ts'

const [first, second] = [tricks, tricks2].map((game) => randomMatch(game, 'tricks'))

test('only the seat that passes a card is told which, and only the seat that gets it', () => {
  const { end } = first
  const audiences = ['spectator', 'webhook', ...end.seats.keys()]
  const secrets = eventsOf(first).filter(({ raw }) => raw.move?.type === 'pass' || raw.type === 'card.received')
  expect(secrets.length).toBeGreaterThan(3)
  for (const event of secrets) {
    const [card] = cardsIn(event.raw)
    const told = audiences.filter((audience) => JSON.stringify(viewEvent(tricks, end, event, audience)).includes(card))
    expect(told).toEqual([event.raw.seat])
  }
  expect(recapOf(end, first.plies[0].after.events.at(-1))).toMatch(/^Player \d passed a card\.$/)
})

test('the standard bot stands in on autopilot for an expert that the game does not have', () => {
  const { match } = first.start
  expect(
    automaticLevel(tricks, { ...match, seats: match.seats.map((seat) => ({ ...seat, autopilot: 'expert' })) }),
  ).toBe('standard')
})

describe('with two versions of the rules', () => {
  const recordFrom = (played) => accepted(recordOf(WITH_TRICKS.of(played.end), played.end, eventsOf(played)))

  test('a record verifies by its own, and by no other', () => {
    for (const [played, version, other] of [
      [first, 1, 2],
      [second, 2, 1],
    ]) {
      expect(verifyRecord(WITH_TRICKS, recordFrom(played), null)).toMatchObject({
        ok: true,
        record: { rulesVersion: version },
      })
      expect(verifyRecord(WITH_TRICKS, { ...recordFrom(played), rulesVersion: other }, null).ok).toBe(false)
    }
    expect(verifyRecord(WITH_TRICKS, { ...recordFrom(first), rulesVersion: 3 }, null).detail).toContain('Version 3')
  })

  test('a rematch has the latest, unless those refuse its options', () => {
    const host = { id: 'player-0', name: 'Ada' }
    expect(newRematch(tricks2, first.end, 'next', 0, host).rulesVersion).toBe(2)
    expect(newRematch(tricks2, { ...first.end, options: { retired: true } }, 'next', 0, host).rulesVersion).toBe(1)
  })
})

describe('the OpenAPI document', () => {
  const { document } = describeApi(WITH_TRICKS)
  const { schemas } = document.components
  const ref = (name) => `#/components/schemas/${name}`

  test('keeps the discriminator of Move though two games share a verb', () => {
    expect(schemas.Move.discriminator.mapping).toMatchObject({
      play: ref('PlayMove'),
      pass: ref('PassMove'),
      end: ref('KingsCornersEndMove'),
    })
    expect(schemas.PlayMove.anyOf).toEqual([{ $ref: ref('KingsCornersPlayMove') }, { $ref: ref('TricksPlayMove') }])
  })

  test('has the game’s own events, for webhooks to ask for too', () => {
    expect(schemas.KnownEvent.discriminator.mapping['trick.won']).toBe(ref('TrickWonEvent'))
    expect(schemas.EventFilter.enum).toEqual(expect.arrayContaining(['trick.won', 'trick.*']))
  })

  test('has no breaking change', () => {
    const released = JSON.parse(gunzipSync(readFileSync('test/released/1.0.0/openapi.json.gz')).toString())
    expect(breakingChanges(released, document)).toEqual([])
  })
})
