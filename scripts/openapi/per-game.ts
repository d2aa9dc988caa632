import type { Catalogue } from '../../src/games/catalogue.ts'
import type { Game } from '../../src/games/game.ts'
import {
  asSchema,
  convert,
  lookUp,
  mapRefs,
  type Named,
  pascalCase,
  reachable,
  refTo,
  type Schema,
  taggedUnion,
  variantsOf,
} from './json-schema.ts'

/** What src/protocol leaves for each game to define. */
const STAND_INS = ['Options', 'Table', 'Move']

export const nameFor = (game: Game, name: string): string => pascalCase(game.id) + name

/**
 * Puts the games' own schemas in the place of the stand-ins. A schema that has a `game` field, such as
 * Match, becomes a union with a variant for each game; one that has not, such as an event, takes any game's.
 */
export function typePerGame(named: Named, { latest }: Catalogue): void {
  const dependsOnGame = (name: string): boolean =>
    [...reachable(named, refTo(name))].some((part) => STAND_INS.includes(part))
  const generic = [...named.keys()].filter((name) => !STAND_INS.includes(name) && dependsOnGame(name))
  const withGameField = generic.filter((name) => lookUp(named, name).properties?.game)

  // Every generic schema gets its copies; those that nothing refers to never reach the document.
  for (const game of latest) {
    addOwnSchemas(named, game)
    for (const name of generic) named.set(nameFor(game, name), specialise(lookUp(named, name), name, game, generic))
  }

  const ofEachGame = (name: string): string[] => latest.map((game) => nameFor(game, name))
  const replace = (name: string, union: Schema): void => {
    named.set(name, { description: lookUp(named, name).description, ...union })
  }
  for (const name of withGameField) replace(name, taggedUnion(named, ofEachGame(name), 'game'))
  for (const name of ['Options', 'Table']) replace(name, { anyOf: ofEachGame(name).map(refTo) })
  named.set('MoveRequest', { description: 'A move, whose card may be in any common spelling.' })
  for (const suffix of ['Move', 'MoveRequest']) {
    // As flat as it can be, since generators stumble over a union of unions.
    const moves = ofEachGame(suffix).flatMap((name) => variantsOf(lookUp(named, name)))
    replace(
      suffix,
      taggedUnion(named, moves, 'type', (verb) => pascalCase(verb) + suffix),
    )
  }
  // `Move` stays among what a request takes, so that a legal move is sent back as it came.
  const request = lookUp(named, 'MovesRequest')
  const list = asSchema(request.properties?.moves)
  const items = { anyOf: [...(asSchema(list.items).anyOf ?? []), refTo('MoveRequest')] }
  named.set('MovesRequest', { ...request, properties: { ...request.properties, moves: { ...list, items } } })
}

function addOwnSchemas(named: Named, game: Game): void {
  const { options, table, move } = game.schemas
  named.set(nameFor(game, 'Options'), convert(named, options, 'output'))
  named.set(nameFor(game, 'OptionsRequest'), convert(named, options, 'input'))
  named.set(nameFor(game, 'Table'), convert(named, table, 'output'))
  addMoves(named, game, 'Move', convert(named, move, 'output'))
  addMoves(named, game, 'MoveRequest', convert(named, move, 'input'))
}

function addMoves(named: Named, game: Game, suffix: string, union: Schema): void {
  const variants = (union.oneOf ?? [union]).map((variant) => {
    const { const: type, description } = asSchema(variant.properties?.type)
    const name = nameFor(game, pascalCase(String(type)) + suffix)
    named.set(name, { description, ...variant })
    return name
  })
  named.set(nameFor(game, suffix), taggedUnion(named, variants, 'type'))
}

function specialise(schema: Schema, name: string, game: Game, generic: string[]): Schema {
  const copy = mapRefs(schema, (part) => {
    if (part === 'Options' && name.endsWith('Request')) return refTo(nameFor(game, 'OptionsRequest'))
    return refTo(STAND_INS.includes(part) || generic.includes(part) ? nameFor(game, part) : part)
  })
  if (copy.properties?.game) copy.properties.game = { type: 'string', const: game.id }
  return copy
}
