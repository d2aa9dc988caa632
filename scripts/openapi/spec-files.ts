import { stringify } from 'yaml'
import type { Catalogue } from '../../src/games/catalogue.ts'
import { describeApi } from './document.ts'
import { schemaFiles } from './schema-files.ts'

/** The OpenAPI document of a server with these games, and the text of openapi.yaml and schemas/*, by path. */
export function specFiles(games: Catalogue, heading = ''): { document: object; files: [string, string][] } {
  const { document, schemas, nameFor } = describeApi(games)
  // Quoted as for YAML 1.1, whose many parsers would read the pile N as false and a time as a date.
  const yaml = stringify(document, { aliasDuplicateObjects: false, lineWidth: 120, compat: 'yaml-1.1' })
  return { document, files: [['openapi.yaml', heading + yaml], ...schemaFiles(schemas, games, nameFor)] }
}
