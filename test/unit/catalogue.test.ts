import Ajv from 'ajv/dist/2020.js'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { describeApi } from '../../scripts/openapi/document.ts'
import { Catalogue } from '../../src/games/catalogue.ts'
import { defineEvent } from '../../src/games/events.ts'
import { SERVED } from '../../src/games/served.ts'
import { viewEvent } from '../../src/match/event-view.ts'
import { recordOf } from '../../src/match/record.ts'
import { verifyRecord } from '../../src/match/verify.ts'
import { CORE_EVENT_TYPES } from '../../src/protocol/events.ts'
import { INVITED } from '../../src/protocol/webhooks.ts'
import { GAMES } from '../games/catalogues.ts'
import { rival } from '../games/rival.ts'
import { tricks, tricks2 } from '../games/tricks.ts'
import { accepted, eventsOf, randomMatch } from './games/random-play.ts'

const declaring = (...types) => ({
  events: types.map((type) => defineEvent({ type, description: '', data: {}, text: () => '' })),
})
const catalogueWith = (changes) => () => new Catalogue([...SERVED, { ...tricks, ...changes }])

test.each([
  [{ id: 'Tricks' }, '"Tricks", version 1: Its id must be'],
  [{ id: 'a/b' }, '"a/b", version 1: Its id must be'],
  [{ id: 'royal-towers' }, '"royal-towers", version 1: It is listed twice.'],
  [{ name: ' ' }, '"tricks", version 1: It has no name.'],
  [{ rulesVersion: 0 }, '"tricks", version 0: Its rulesVersion must be'],
  [{ minSeats: 1 }, '"tricks", version 1: Its minSeats must be a whole number from 2, not 1.'],
  [{ minSeats: 5 }, '"tricks", version 1: Its maxSeats must be a whole number from its minSeats, not 4.'],
  [{ maxSeats: 3.5 }, 'not 3.5.'],
  [{ schemas: { ...tricks.schemas, options: z.object({ deals: z.int() }) } }, 'Each of its options needs a default.'],
  [{ shortOptions: { deals: 0 } }, 'Its shortOptions do not fit'],
  [declaring('trick.won', 'trick.won'), '"tricks", version 1: It declares the event "trick.won" twice.'],
  [declaring('won'), 'Its event "won" needs a family and a name'],
  [declaring('trick.*'), 'Its event "trick.*" needs a family and a name'],
  [declaring('turn.skipped'), 'Its event "turn.skipped" is in the family "turn"'],
])('a wrong game is refused by name (%#)', (changes, complaint) => {
  expect(catalogueWith(changes)).toThrow(complaint)
})

test('no game may declare a type that Postcard sends itself', () => {
  for (const type of [...CORE_EVENT_TYPES, INVITED, 'webhook.test'])
    expect(catalogueWith(declaring(type))).toThrow(new RegExp(`"tricks", version 1: .*"${type}"`))
})

test('every fault is listed at once, and no games at all is one', () => {
  expect(catalogueWith({ name: '', minSeats: 0 })).toThrow(/It has no name\.\n.*Its minSeats/)
  expect(() => new Catalogue([])).toThrow('The list of games is empty.')
})

test('new matches get the highest version, wherever it is listed', () => {
  const games = new Catalogue([tricks2, rival, tricks])
  expect(games.latest).toEqual([tricks2, rival])
  expect([games.find('tricks'), games.find('tricks', 1), games.find('tricks', 3)]).toEqual([tricks2, tricks, undefined])
})

test('a move that gives an event which its game has not declared fails, and names both', () => {
  expect(() => randomMatch({ ...tricks, events: [tricks.events[0]] }, 'undeclared')).toThrow(
    'The game "tricks", version 1, has a fault in events: It gives "trick.won", which it does not declare.',
  )
})

test('a record of a game that was not given is refused with the list of those that were', () => {
  const played = randomMatch(tricks, 'unknown')
  const record = accepted(recordOf(tricks, played.end, eventsOf(played)))
  expect(verifyRecord(GAMES, record, null).detail).toContain('The games are kings-corners, royal-towers.')
})

describe('where games declare the same type of event', () => {
  const { document } = describeApi(new Catalogue([...SERVED, tricks, tricks2, rival]))
  const { schemas } = document.components
  const told = (game) => {
    const played = randomMatch(game, 'same type')
    return eventsOf(played).map((event) => viewEvent(game, played.end, event, 0))
  }

  test('each event is read by its own game’s declaration', () => {
    const dataOf = (game) => told(game).find(({ type }) => type === 'trick.won').data
    expect([dataOf(tricks), dataOf(rival)]).toEqual([{ points: expect.any(Number) }, { grade: 'fine' }])
  })

  test('the OpenAPI document takes the data of each, and no other', () => {
    const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(document, 'spec')
    const fits = (event) => ajv.validate('spec#/components/schemas/KnownEvent', event)
    const won = [tricks, rival].map((game) => told(game).find(({ type }) => type === 'trick.won'))
    expect([...won, { ...won[0], data: { other: 1 } }].map(fits)).toEqual([true, true, false])
  })

  test('it lists each type, and each shape of its data, once', () => {
    expect(schemas.TrickWonEvent.properties.data.anyOf).toHaveLength(2)
    expect(schemas.CardReceivedEvent.properties.data.anyOf).toBeUndefined()
    expect(schemas.EventFilter.enum.filter((filter) => filter.startsWith('trick'))).toEqual(['trick.won', 'trick.*'])
  })
})
