import { splitMoves } from '../../protocol/wording.ts'

export interface Writer {
  /** The name in the reply's From. */
  name: string
  isMove(notation: string): boolean
}

const SIGN_OFF =
  /^(sent (from|with|via)|get outlook|(many )?thanks|thank you|cheers|(all the )?best|(kind |warm )?regards|good luck|love)\b/i
const CARD = /\b((10|[2-9])[cdhsCDHS]|[AJQK][CDHS])\b|[♣♦♥♠]/
// Mail programs break a line at about 72 columns, wherever in a move that falls.
const WRAPPED_FROM = 60

/** A phone ends a sentence for you. */
function movesIn(line: string): string[] {
  return splitMoves(line.replace(/\.(\s|$)|!/g, ',')).map((move) => move.trim())
}

function unwrapped(lines: string[], { isMove }: Writer): string[] {
  const joined: string[] = []
  for (const line of lines) {
    const before = joined.at(-1) ?? ''
    const [tail = '', head = ''] = [before.split(/[,;]/).at(-1), movesIn(line)[0]]
    const isBroken = before.length >= WRAPPED_FROM && head !== '' && !isMove(tail) && isMove(`${tail} ${head}`)
    if (isBroken) joined[joined.length - 1] = `${before} ${line}`
    else joined.push(line)
  }
  return joined
}

function isSignOff(line: string, { name }: Writer): boolean {
  const names: string[] = name.toLowerCase().match(/\p{L}+/gu) ?? []
  const words = line.toLowerCase().match(/\p{L}+/gu) ?? []
  return SIGN_OFF.test(line) || (words.length > 0 && words.every((word) => names.includes(word)))
}

/** Whether a line that stands apart from the moves is a mistyped one, and no signature. */
function looksMistyped(line: string): boolean {
  const isShort = line.split(' ').length <= 4
  return isShort && (CARD.test(line) || /^[a-z]+( |$)/.test(line) || /^\w+( [NESW]{1,2}){2}$/i.test(line))
}

/** A signature with no delimiter follows the last move, after a blank line or a familiar sign-off. */
function beforeSignature(lines: string[], writer: Writer): string[] {
  const lastMove = lines.findLastIndex((line) => movesIn(line).some(writer.isMove))
  const signature = lines.findIndex(
    (line, at) => at > lastMove && line !== '' && (isSignOff(line, writer) || (!lines[at - 1] && !looksMistyped(line))),
  )
  return signature < 0 ? lines : lines.slice(0, signature)
}

/** All that a reply offers as moves. Whatever else stands among them is kept, so that the lot is refused. */
export function movesOfReply(passages: string[][], writer: Writer): string[] {
  return passages.flatMap((lines) => beforeSignature(unwrapped(lines, writer), writer)).flatMap(movesIn)
}
