import type { Game } from '../../src/games/game.ts'

/** A game's page of the guides, as Markdown. */
export function gamePage({ rules, reasons }: Game): string {
  const rows = Object.entries(reasons).map(([reason, meaning]) => `| \`${reason}\` | ${meaning} |`)
  return `${rules.trim()}

## Why a move is refused

An \`illegal-move\` problem has one of these as its \`reason\`.

| \`reason\` | Meaning |
| --- | --- |
${rows.join('\n')}
`
}
