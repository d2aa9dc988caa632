import type { Catalogue } from '../../src/games/catalogue.ts'
import type { Game } from '../../src/games/game.ts'
import {
  asSchema,
  convert,
  lookUp,
  mapRefs,
  type Named,
  nameIn,
  pascalCase,
  reachable,
  refTo,
  type Schema,
  taggedUnion,
  variantsOf,
} from './json-schema.ts'

/** What src/protocol leaves for each game to define. */
const STAND_INS = ['Options', 'Table', 'Move', 'PrivateView']
const PRIVATE_FIELDS = ['privateView', 'privateViews']

/** The name of a game's own variant of a schema. */
export type NameFor = (game: Game, name: string) => string

/**
 * Puts the games' own schemas in the place of the stand-ins. A schema that has a `game` field, such as
 * Match, becomes a union with a variant for each game; one that has not, such as an event, takes any game's.
 */
export function typePerGame(named: Named, { latest }: Catalogue): NameFor {
  const dependsOnGame = (name: string): boolean =>
    [...reachable(named, refTo(name))].some((part) => STAND_INS.includes(part))
  const generic = [...named.keys()].filter((name) => !STAND_INS.includes(name) && dependsOnGame(name))
  const withGameField = generic.filter((name) => lookUp(named, name).properties?.game)
  // A game called "legal" cannot have LegalMove.
  const clashing = latest.filter(({ id }) =>
    [...STAND_INS, ...generic].some((name) => named.has(pascalCase(id) + name)),
  )
  const nameFor: NameFor = (game, name) => pascalCase(game.id) + (clashing.includes(game) ? 'Game' : '') + name

  // Every generic schema gets its copies; those that nothing refers to never reach the document.
  for (const game of latest) {
    const own = (name: string): string => nameFor(game, name)
    try {
      addOwnSchemas(named, game, own)
      for (const name of generic) add(named, own(name), specialise(lookUp(named, name), name, game, generic, own))
    } catch (error) {
      throw new Error(`"${game.id}": ${error instanceof Error ? error.message : error}`, { cause: error })
    }
  }

  const ofEachGame = (name: string): string[] => latest.map((game) => nameFor(game, name))
  const replace = (name: string, union: Schema): void => {
    named.set(name, { description: lookUp(named, name).description, ...union })
  }
  for (const name of withGameField) replace(name, taggedUnion(named, ofEachGame(name), 'game'))
  for (const name of ['Options', 'Table']) replace(name, anyOf(ofEachGame(name)))
  const privateViews = ofEachGame('PrivateView').filter((name) => named.has(name))
  if (privateViews.length > 0) replace('PrivateView', anyOf(privateViews))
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
  return nameFor
}

function anyOf(names: string[]): Schema {
  const [only, another] = names
  return only && !another ? refTo(only) : { anyOf: names.map(refTo) }
}

type Own = (name: string) => string

function add(named: Named, name: string, schema: Schema): void {
  // A game may have given its schema this very id.
  if (schema.$ref && nameIn(schema.$ref) === name) return
  if (named.has(name)) throw new Error(`One of its schemas would be named ${name}, as another is.`)
  named.set(name, schema)
}

function addOwnSchemas(named: Named, game: Game, own: Own): void {
  const { options, table, move, privateView } = game.schemas
  add(named, own('Options'), convert(named, options, 'output'))
  add(named, own('OptionsRequest'), convert(named, options, 'input'))
  add(named, own('Table'), convert(named, table, 'output'))
  if (privateView) add(named, own('PrivateView'), convert(named, privateView, 'output'))
  addMoves(named, own, 'Move', convert(named, move, 'output'))
  addMoves(named, own, 'MoveRequest', convert(named, move, 'input'))
}

/** One schema for each verb, however the game has grouped them. */
function byVerb(named: Named, schema: Schema): Schema[] {
  if (schema.$ref) return byVerb(named, lookUp(named, nameIn(schema.$ref)))
  const parts = schema.oneOf ?? schema.anyOf
  if (parts) return parts.flatMap((part) => byVerb(named, part))
  const { enum: verbs, ...type } = asSchema(schema.properties?.type)
  const withVerb = (verb: Schema['const']): Schema => ({
    ...schema,
    properties: { ...schema.properties, type: { ...type, const: verb } },
  })
  return verbs?.map(withVerb) ?? [schema]
}

function addMoves(named: Named, own: Own, suffix: string, union: Schema): void {
  const variants = byVerb(named, union).map((variant) => {
    const { const: type, description } = asSchema(variant.properties?.type)
    const name = own(pascalCase(String(type)) + suffix)
    add(named, name, { description, ...variant })
    return name
  })
  named.set(own(suffix), taggedUnion(named, variants, 'type'))
}

function specialise(schema: Schema, name: string, game: Game, generic: string[], own: Own): Schema {
  const copy = mapRefs(schema, (part) => {
    if (part === 'Options' && name.endsWith('Request')) return refTo(own('OptionsRequest'))
    return refTo(STAND_INS.includes(part) || generic.includes(part) ? own(part) : part)
  })
  if (copy.properties?.game) copy.properties.game = { type: 'string', const: game.id }
  if (!game.schemas.privateView) for (const field of PRIVATE_FIELDS) delete copy.properties?.[field]
  return copy
}
