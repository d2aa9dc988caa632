import { readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { parse, stringify } from 'smol-toml'
import * as z from 'zod'
import { CommandError, EXIT } from '../command-error.ts'
import { inPackage } from '../package.ts'

const HEADING = `# This file is yours: set the Worker's name, its routes and its [vars] here.
# A later \`postcard build\` only adds the objects and migrations that a new version needs.
`

/** What the built files rely on. */
const NEEDED = ['main', 'no_bundle', 'find_additional_modules', 'rules', 'compatibility_date', 'compatibility_flags']

const configSchema = z.looseObject({
  durable_objects: z.looseObject({ bindings: z.array(z.looseObject({ name: z.string() })) }),
  migrations: z.array(z.looseObject({ tag: z.string() })),
})

/** Postcard's own, without what only a clone has: the build's scripts, and the source maps. */
function ownConfig(): z.output<typeof configSchema> {
  const { build: _build, upload_source_maps: _maps, ...rest } = parse(readFileSync(inPackage('wrangler.toml'), 'utf8'))
  return configSchema.parse(rest)
}

export function newConfig(name: string): string {
  return `${HEADING}${stringify({ ...ownConfig(), name })}`
}

function readConfig(path: string, text: string): z.output<typeof configSchema> {
  let read: unknown
  try {
    read = parse(text)
  } catch (error) {
    throw new CommandError(`${path} cannot be read. ${error instanceof Error ? error.message : error}`, EXIT.usage)
  }
  const config = configSchema.safeParse(read).data
  if (config?.durable_objects.bindings.some(({ name }) => name === 'MATCH')) return config
  throw new CommandError(`${path} is another Worker’s. Name another folder with --out.`, EXIT.usage)
}

/** The operator's file, with the tables that it lacks after it, and the settings in which it differs from this version's. */
export function keptConfig(path: string): { text: string; differences: string[] } {
  const text = readFileSync(path, 'utf8')
  const [theirs, own] = [readConfig(path, text), ownConfig()]
  const bindings = own.durable_objects.bindings.filter(({ name }) =>
    theirs.durable_objects.bindings.every((binding) => binding.name !== name),
  )
  const migrations = own.migrations.filter(({ tag }) => theirs.migrations.every((migration) => migration.tag !== tag))
  const added = [
    ...bindings.map((binding) => `\n[[durable_objects.bindings]]\n${stringify(binding)}`),
    ...migrations.map((migration) => `\n[[migrations]]\n${stringify(migration)}`),
  ]
  const differing = NEEDED.filter((key) => !isDeepStrictEqual(theirs[key], own[key]))
  return {
    text: text + added.join(''),
    differences: differing.map((key) => `${path} differs in ${key}. This version has ${JSON.stringify(own[key])}.`),
  }
}
