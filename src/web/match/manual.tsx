import { lexer, type MarkedToken, type Token, type Tokens } from 'marked'
import type { ComponentChild, JSX } from 'preact'
import { CardText } from '../boards/card-text.tsx'
import { describeOptions } from '../screens/option-schema.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import type { MatchProps } from './live-match.ts'

// The Markdown becomes elements and never HTML, so whatever a game's author writes stays text.

/** Only an extension makes any other token, and there is none. */
const isUsual = (token: Token): token is MarkedToken => token.type !== 'extension'

const shown = (tokens: Token[] = []): ComponentChild[] => tokens.filter(isUsual).map(elementOf)

/** A table's rows become a list, which fits a phone. A cell of JSON is for programs. */
function rowOf(cells: Tokens.TableCell[], header: Tokens.TableCell[]): JSX.Element {
  const kept = cells.flatMap((cell, column) => (cell.text && !cell.text.startsWith('`{') ? { cell, column } : []))
  return (
    <li>
      {kept.map(({ cell, column }, index) => [
        index > 0 && ' · ',
        index > 0 && kept.length > 2 && [shown(header[column]?.tokens), ': '],
        shown(cell.tokens),
      ])}
    </li>
  )
}

function elementOf(token: MarkedToken): ComponentChild {
  switch (token.type) {
    case 'heading':
      return <h3>{shown(token.tokens)}</h3>
    case 'paragraph':
      return <p>{shown(token.tokens)}</p>
    case 'blockquote':
      return <blockquote class="stack">{shown(token.tokens)}</blockquote>
    case 'list': {
      const items = token.items.map((item, index) => <li key={index}>{shown(item.tokens)}</li>)
      return token.ordered ? <ol start={token.start || 1}>{items}</ol> : <ul>{items}</ul>
    }
    case 'table':
      return <ul>{token.rows.map((row) => rowOf(row, token.header))}</ul>
    case 'code':
      return <pre>{token.text}</pre>
    case 'codespan':
      return <code>{token.text}</code>
    case 'strong':
      return <strong>{shown(token.tokens)}</strong>
    case 'em':
      return <em>{shown(token.tokens)}</em>
    case 'del':
      return <del>{shown(token.tokens)}</del>
    case 'br':
      return <br />
    case 'link':
    case 'image':
    case 'text':
      return token.tokens ? shown(token.tokens) : <CardText text={token.text} />
    case 'escape':
    case 'html':
      return token.text
    default:
      return null
  }
}

/** For a game that has no board, and so no rules in pictures: this match's options, and the server's manual. */
export function Manual({ live, match }: MatchProps): JSX.Element {
  const game = useFetched(() => live.client.game(match.game, { rulesVersion: match.rulesVersion }))
  if (!game.value) return <Fetching of={game} what="the rules" />
  const blocks = lexer(game.value.rules.trim())
  const options = describeOptions(game.value, match.options)
  return (
    <div class="stack prose">
      {options && <p class="muted">{options}</p>}
      {/* The page has the game's name already. */}
      {shown(blocks[0]?.raw.startsWith('# ') ? blocks.slice(1) : blocks)}
    </div>
  )
}
