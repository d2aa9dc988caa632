import { readdirSync, readFileSync } from 'node:fs'
import Ajv from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { generatedFiles } from '../../scripts/generated-files.ts'
import { expectFitsSchema, expectFitsSpec } from '../support/openapi-check.ts'

const ROOT = new URL('../../', import.meta.url)
const read = (path) => readFileSync(new URL(path, ROOT), 'utf8')
const files = generatedFiles()
const spec = parse(read('openapi.yaml'))
const example = (name) => structuredClone(spec.components.examples[name].value)

test.each([...files.keys()])('%s is what `npm run generate` would write', (path) => {
  expect(read(path)).toBe(files.get(path))
})

test('schemas/ holds nothing else', () => {
  expect(readdirSync(new URL('schemas', ROOT)).filter((name) => !files.has(`schemas/${name}`))).toEqual([])
})

test('each schema file stands alone in a strict validator, and takes its own example and no other', () => {
  const match = example('Match')
  const examples = {
    match,
    event: example('Played').events[0],
    record: example('Record'),
    'webhook-payload': example('WebhookPayload'),
    'kings-corners-options': match.options,
    'kings-corners-table': match.table,
    'kings-corners-move': match.you.legalMoves[0].move,
    'royal-towers-move': { type: 'trade' },
  }
  for (const file of readdirSync(new URL('schemas', ROOT))) {
    const fits = addFormats(new Ajv({ allowUnionTypes: true })).compile(JSON.parse(read(`schemas/${file}`)))
    const taken = Object.keys(examples).filter((name) => fits(examples[name]))
    // A schema with no example of its own may well take another's, as when two games have the same move.
    if (!(file.replace('.json', '') in examples)) continue
    expect(taken, file).toEqual(Object.keys(examples).filter((name) => `${name}.json` === file))
  }
})

describe('for a client that a generator has made', () => {
  const fits = (file, value) =>
    addFormats(new Ajv({ allowUnionTypes: true })).validate(JSON.parse(read(`schemas/${file}.json`)), value)
  const { schemas } = spec.components

  test('an event of a later version fits, alone and in a webhook, but a known one must keep its shape', () => {
    const payload = example('WebhookPayload')
    const event = { ...payload.data.event, type: 'trick.taken', data: { cards: 4 } }
    expect(fits('event', event)).toBe(true)
    expect(fits('webhook-payload', { ...payload, type: event.type, data: { ...payload.data, event } })).toBe(true)
    expect(fits('event', { ...event, type: 'turn.started' })).toBe(false)
    expect(schemas.Delivery.properties.type.enum).toBeUndefined()
  })

  test('a webhook’s payload is told by its type', () => {
    expect(schemas.WebhookPayload.discriminator.mapping).toMatchObject({
      'turn.started': '#/components/schemas/EventPayload',
      'webhook.test': '#/components/schemas/TestPayload',
    })
  })

  test('a move’s card is a Card, and may still be sent in any spelling', () => {
    expect(schemas.KingsCornersPlayMove.properties.card.$ref).toBe('#/components/schemas/Card')
    expect(fits('kings-corners-move', { type: 'play', card: 'ten of hearts', to: 'N' })).toBe(true)
  })
})

test('every operation has an id and a description, and an example of each body', () => {
  for (const operation of Object.values({ ...spec.paths, ...spec.webhooks }).flatMap(Object.values)) {
    expect(operation).toMatchObject({ operationId: expect.any(String), description: expect.any(String) })
    const bodies = [operation.requestBody, operation.responses[200], operation.responses[201]]
    for (const media of bodies.flatMap((body) => Object.values(body?.content ?? {}))) {
      if (media.schema.format === 'binary') continue
      expect(media.example ?? media.examples, operation.operationId).toBeDefined()
    }
  }
})

describe('the check that the API tests put every response through', () => {
  const check = (body, init) => expectFitsSpec('GET', '/v1/matches/abc', Response.json(body, init))
  const problem = (code, status) => [
    { type: 'about:blank', title: '', detail: '', code, status },
    { status, headers: { 'Content-Type': 'application/problem+json' } },
  ]

  test('passes what is declared', async () => {
    await expect(check(example('Match'))).resolves.toBeUndefined()
    await expect(check(...problem('not-found', 404))).resolves.toBeUndefined()
  })

  test('fails an undeclared field at any depth, a missing field, and the table of another game', async () => {
    const match = example('Match')
    await expect(check({ ...match, table: { ...match.table, deck: ['AS'] } })).rejects.toThrow('deck')
    await expect(check({ ...match, you: undefined })).rejects.toThrow('"you"')
    await expect(check({ ...match, game: 'royal-towers' })).rejects.toThrow('does not fit')
  })

  test('fails an undeclared type of event', () => {
    expect(() => expectFitsSchema('Event', { ...example('Played').events[0], type: 'trick.taken' })).toThrow('not fit')
  })

  test('fails an undeclared status, content type or code, and an unknown path that is not a problem', async () => {
    await expect(check(example('Match'), { status: 202 })).rejects.toThrow('status is not declared')
    await expect(check({}, { status: 404 })).rejects.toThrow('content type')
    await expect(check(...problem('match-full', 404))).rejects.toThrow('match-full')
    await expect(expectFitsSpec('GET', '/v1/nothing', Response.json({}))).rejects.toThrow('does not fit')
  })
})
