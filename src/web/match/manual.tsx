import type { ComponentChild, JSX } from 'preact'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import type { MatchProps } from './live-match.ts'

// Only what the games' manuals use. It makes elements and never HTML, and a library would be a third of the page's weight.

function inline(text: string): ComponentChild[] {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*|\*[^*]+\*|\[[^\]]+\]\([^)]+\))/).map((part, index) => {
    if (index % 2 === 0) return part
    if (part.startsWith('`')) return <code>{part.slice(1, -1)}</code>
    if (part.startsWith('[')) return part.slice(1, part.indexOf(']'))
    return part.startsWith('**') ? <strong>{part.slice(2, -2)}</strong> : <em>{part.slice(1, -1)}</em>
  })
}

/** A table's rows become a list, which fits a phone. */
function rows(block: string): JSX.Element {
  const cells = block
    .split('\n')
    .slice(2)
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    )
  return (
    <ul>
      {cells.map((row) => (
        <li key={row[0]}>{inline(row.filter((cell) => cell && !cell.startsWith('`{')).join(' · '))}</li>
      ))}
    </ul>
  )
}

function blockOf(block: string): JSX.Element | null {
  if (block.startsWith('# ') || block.startsWith('```')) return null
  if (block.startsWith('#')) return <h3>{block.replace(/^#+ /, '')}</h3>
  if (block.startsWith('|')) return rows(block)
  if (!/^(-|\d+\.) /.test(block)) return <p>{inline(block)}</p>
  const items = block
    .split(/^(?:-|\d+\.) /m)
    .slice(1)
    .map((item) => <li key={item}>{inline(item)}</li>)
  return block.startsWith('-') ? <ul>{items}</ul> : <ol>{items}</ol>
}

/** For a game that has no board, and so no rules for players: its options, and the server's manual. */
export function Manual({ live, match }: MatchProps): JSX.Element {
  const game = useFetched(() => live.client.game(match.game, { rulesVersion: match.rulesVersion }))
  return (
    <div class="stack prose">
      <p class="muted">{Object.entries(match.options).map(([name, value]) => `${name}: ${value}. `)}</p>
      <Fetching of={game} what="the rules" />
      {game.value?.rules
        .trim()
        .split(/\n{2,}/)
        .map(blockOf)}
    </div>
  )
}
