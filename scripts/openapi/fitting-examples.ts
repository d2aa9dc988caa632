import type { Catalogue } from '../../src/games/catalogue.ts'
import { EXAMPLE_GAME } from './example-match.ts'
import { type Named, nameIn, reachable } from './json-schema.ts'

type Examples = Record<string, { value: unknown }>

/** The examples are of one game. A server without it leaves out those that its own schemas would refuse. */
export function withFittingExamples(
  document: { components: { examples: Examples } },
  named: Named,
  games: Catalogue,
  ofGames: Set<string>,
): object {
  if (games.find(EXAMPLE_GAME.id)) return document
  const used = new Set<string>()
  const { examples, ...components } = document.components
  const kept = JSON.parse(JSON.stringify({ ...document, components }), (_key, value) => {
    if (!value?.schema || !(value.example || value.examples)) return value
    const { example, examples: shared = {}, ...bare } = value
    const isOfGame =
      example === EXAMPLE_GAME.id || [...reachable(named, value.schema)].some((name) => ofGames.has(name))
    if (isOfGame) return bare
    for (const { $ref } of Object.values<{ $ref: string }>(shared)) used.add(nameIn($ref))
    return value
  })
  kept.components.examples = Object.fromEntries(Object.entries(examples).filter(([name]) => used.has(name)))
  return kept
}
