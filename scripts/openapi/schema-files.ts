import type { Catalogue } from '../../src/games/catalogue.ts'
import { kebabCase, lookUp, mapRefs, type Named, reachable, type Schema } from './json-schema.ts'
import type { NameFor } from './per-game.ts'

const SHARED = ['Match', 'Event', 'Record', 'Problem', 'WebhookPayload']

/** The text of schemas/*.json, by path. */
export function schemaFiles(named: Named, games: Catalogue, nameFor: NameFor): [string, string][] {
  const files = [
    ...SHARED.map((name) => ({ file: kebabCase(name), name })),
    ...games.latest.flatMap((game) => [
      { file: `${game.id}-options`, name: nameFor(game, 'OptionsRequest') },
      { file: `${game.id}-move`, name: nameFor(game, 'MoveRequest') },
      { file: `${game.id}-table`, name: nameFor(game, 'Table') },
      ...(game.schemas.privateView ? [{ file: `${game.id}-private-view`, name: nameFor(game, 'PrivateView') }] : []),
    ]),
  ]
  return files.map(({ file, name }) => [
    `schemas/${file}.json`,
    `${JSON.stringify(standalone(named, name), null, 2)}\n`,
  ])
}

function standalone(named: Named, title: string): Schema {
  const plain = (name: string): Schema => {
    // Strict validators refuse OpenAPI's own keywords.
    const { discriminator: _discriminator, 'x-narrowing': _narrowing, ...schema } = lookUp(named, name)
    const local = mapRefs(schema, (part) => ({ $ref: `#/$defs/${part}` }))
    return JSON.parse(JSON.stringify(local).replaceAll('"x-extensible-enum":', '"examples":'))
  }
  const parts = [...reachable(named, lookUp(named, title))].sort()
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title,
    ...plain(title),
    ...(parts.length > 0 && { $defs: Object.fromEntries(parts.map((name) => [name, plain(name)])) }),
  }
}
