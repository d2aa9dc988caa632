import { Catalogue } from '../src/games/catalogue.ts'
import { SERVED } from '../src/games/served.ts'
import { PROBLEMS } from '../src/protocol/problem-codes.ts'
import { gamePage } from './openapi/game-page.ts'
import { specFiles } from './openapi/spec-files.ts'

/** Every file that is made from the source and committed: its text, by its path from the project's root. */
export function generatedFiles(): Map<string, string> {
  const games = new Catalogue(SERVED)
  return new Map([
    ...specFiles(games, '# Made by `npm run generate` from src/protocol and src/api/routes.\n').files,
    ['docs/problems.md', problemsPage()],
    ...games.latest.map((game): [string, string] => [
      `docs/${game.id}.md`,
      `<!-- Made by \`npm run generate\` from src/games/${game.id}. -->\n\n${gamePage(game)}`,
    ]),
  ])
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
