import type { Grammar } from './grammar.ts'
import { asMove, looksLikeMove, phrasesIn } from './phrases.ts'

// Mail programs break a line at about 72 columns, wherever in a move that falls.
const WRAPPED_FROM = 60
// Far more than a turn and a signature have. A reply with more is not read, and is refused for its number of moves.
const MOST_PHRASES = 1000

interface Line {
  phrases: string[]
  mayBeWrapped: boolean
}

function linesOf(passage: string[]): Line[] {
  return passage.map((text) => ({ phrases: phrasesIn(text), mayBeWrapped: text.length >= WRAPPED_FROM }))
}

/** Each line's phrases, with a move that was broken over two lines put together on the second. */
function unwrapped(lines: Line[], grammar: Grammar): string[][] {
  const mended = lines.map(({ phrases }) => [...phrases])
  for (const [at, phrases] of mended.entries()) {
    const before = lines[at - 1]?.mayBeWrapped ? mended[at - 1] : undefined
    const [tail, head] = [before?.at(-1), phrases[0]]
    if (tail && head && !asMove(tail, grammar) && asMove(`${tail} ${head}`, grammar)) {
      phrases[0] = `${before?.pop()} ${head}`
    }
  }
  return mended
}

/**
 * All that a reply offers as moves: in each passage, every line up to the last that looks like a move. What follows
 * is a signature, in whatever language. Anything else among the moves is kept, so that the lot is refused.
 */
export function movesOfReply(passages: string[][], writer: string, grammar: Grammar): string[] {
  const read = passages.map(linesOf)
  const all = read.flat().flatMap(({ phrases }) => phrases)
  if (all.length > MOST_PHRASES) return all.slice(0, MOST_PHRASES)
  // "Ed" is no slip for "end" when Ed writes it.
  const names = new Set(writer.toLowerCase().split(' '))
  const isMeant = (phrase: string): boolean =>
    names.has(phrase.toLowerCase()) ? grammar.isMove(phrase) : looksLikeMove(phrase, grammar)
  return read
    .map((lines) => unwrapped(lines, grammar))
    .flatMap((lines) => lines.slice(0, lines.findLastIndex((phrases) => phrases.some(isMeant)) + 1).flat())
    .map((phrase) => asMove(phrase, grammar) ?? phrase)
}
