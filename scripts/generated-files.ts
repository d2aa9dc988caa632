import { stringify } from 'yaml'
import { Catalogue } from '../src/games/catalogue.ts'
import type { Game } from '../src/games/game.ts'
import { SERVED } from '../src/games/served.ts'
import { PROBLEMS } from '../src/protocol/problem-codes.ts'
import { describeApi } from './openapi/document.ts'
import { schemaFiles } from './openapi/schema-files.ts'

/** Every file that is made from the source and committed: its text, by its path from the project's root. */
export function generatedFiles(): Map<string, string> {
  const games = new Catalogue(SERVED)
  const { document, schemas } = describeApi(games)
  // Quoted as for YAML 1.1, whose many parsers would read the pile N as false and a time as a date.
  const yaml = stringify(document, { aliasDuplicateObjects: false, lineWidth: 120, compat: 'yaml-1.1' })
  return new Map([
    ['openapi.yaml', `# Made by \`npm run generate\` from src/protocol and src/api/routes.\n${yaml}`],
    ...schemaFiles(schemas, games),
    ['docs/problems.md', problemsPage()],
    ...games.latest.map((game): [string, string] => [`docs/${game.id}.md`, gamePage(game)]),
  ])
}

function gamePage({ id, rules, reasons }: Game): string {
  const rows = Object.entries(reasons).map(([reason, meaning]) => `| \`${reason}\` | ${meaning} |`)
  return `<!-- Made by \`npm run generate\` from src/games/${id}. -->

${rules.trim()}

## Why a move is refused

An \`illegal-move\` problem has one of these as its \`reason\`.

| \`reason\` | Meaning |
| --- | --- |
${rows.join('\n')}
`
}

function problemsPage(): string {
  const rows = Object.entries(PROBLEMS).map(([code, { status, meaning }]) => `| ${status} | \`${code}\` | ${meaning} |`)
  return `<!-- Made by \`npm run generate\` from src/protocol/problem-codes.ts. -->

# Problem codes

| Status | \`code\` | Meaning |
| --- | --- | --- |
${rows.join('\n')}
`
}
