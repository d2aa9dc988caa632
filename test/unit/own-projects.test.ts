import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { describeApi } from '../../scripts/openapi/document.ts'
import { replaceFiles } from '../../src/cli/build/replace-files.ts'
import { keptConfig } from '../../src/cli/build/wrangler-config.ts'
import { namesFrom } from '../../src/cli/new/names.ts'
import { Catalogue } from '../../src/games/catalogue.ts'
import { filesIn, tempFolder } from '../e2e/support/server.ts'
import { melds } from '../games/melds.ts'
import { tricks } from '../games/tricks.ts'

test.each([
  ['crazy-eights', 'crazy-eights', 'Crazy Eights'],
  ["Ada's  Rödskägg_2", 'adas-rodskagg-2', 'Ada’s Rödskägg 2'],
  ['500', 'game-500', '500'],
  ['.`{x}`\\$&', 'x', 'X'],
])('the folder %s gives the id %s', (folder, id, name) => {
  expect(namesFrom(folder)).toEqual({ id, name })
})

test('no file of the template has npx fetch a package called postcard', () => {
  for (const name of filesIn('template'))
    expect(readFileSync(join('template', name), 'utf8')).not.toMatch(/npx (?!wrangler)/)
})

describe('a build', () => {
  test('writes nothing if a file that it did not make is in the way', () => {
    const folder = tempFolder()
    replaceFiles(folder, { 'a.js': 'first' })
    writeFileSync(join(folder, 'b.js'), 'mine')
    expect(() => replaceFiles(folder, { 'a.js': 'second', 'b.js': 'second' })).toThrow('b.js was not made by')
    expect(['a.js', 'b.js'].map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual(['first', 'mine'])
  })

  test('refuses another Worker’s configuration, and names a setting that is out of date', () => {
    const path = join(tempFolder(), 'wrangler.toml')
    writeFileSync(path, 'name = "shop"')
    expect(() => keptConfig(path)).toThrow('another Worker’s')
    writeFileSync(path, readFileSync('wrangler.toml', 'utf8').replace(/(compatibility_date = )".*"/, '$1"2020-01-01"'))
    expect(keptConfig(path).differences).toEqual([expect.stringContaining('differs in compatibility_date')])
  })
})

describe('the OpenAPI document of other games', () => {
  const documentOf = (...games) => describeApi(new Catalogue(games)).document
  const ref = (name) => ({ $ref: `#/components/schemas/${name}` })

  test('has a private view only for the game that has one, and its lists of cards', () => {
    const { schemas } = documentOf(melds, tricks).components
    expect(schemas.MeldsYou.properties.privateView).toEqual(ref('MeldsPrivateView'))
    expect(schemas.TricksYou.properties).not.toHaveProperty('privateView')
    expect(schemas.PrivateView).toMatchObject(ref('MeldsPrivateView'))
    expect(schemas.MeldsMeldMove.properties.cards.items).toEqual(ref('Card'))
  })

  test('has no example of a game that is not served, and keeps the others', () => {
    const document = documentOf(tricks)
    expect(Object.keys(document.components.examples)).toContain('Player')
    expect(JSON.stringify(document)).not.toMatch(/"game":"kings-corners"/)
  })

  test('takes an id that would give a schema one of Postcard’s own names, and verbs that share a schema', () => {
    const move = z.strictObject({ type: z.enum(['hit', 'stand']) })
    const { schemas } = documentOf({ ...tricks, id: 'legal', schemas: { ...tricks.schemas, move } }).components
    expect(schemas.LegalGameMove.oneOf).toEqual([ref('LegalGameHitMove'), ref('LegalGameStandMove')])
    expect(schemas.LegalGameLegalMove.properties.move).toEqual(ref('LegalGameMove'))
  })
})
