import { splitMoves } from '../../protocol/wording.ts'
import type { Grammar } from './grammar.ts'

const CARD = /\b((10|[2-9])[cdhsCDHS]|[AJQK][CDHS])\b|[♣♦♥♠]/
const MOST_WORDS_IN_A_SLIP = 4

/** The pieces of a line that could each be a move, without the marks of our own lists, or a phone's full stop. */
export function phrasesIn(line: string): string[] {
  const bare = line.replace(/^- |[*"“”„«»]/g, '').replace(/\.(\s|$)|[!•]|\b(and|then)\b/gi, ',')
  return splitMoves(bare).map((phrase) => phrase.trim())
}

/** From the table's words, such as "Steal the QS tower with AS", to notation. A word that gives the order stays. */
const TO_NOTATION: [RegExp, string][] = [
  [/ (a tower|the|my|top|pile|tower|turn|hand)\b/gi, ''],
  [/^take /i, 'draw '],
  [/^(\w+) (from|with) /i, '$1 '],
  [/^(\w+) (\S+) with (\S+)$/i, '$1 $3 $2'],
  [/^(\w+ .+) (on|onto|to) /i, '$1 '],
]

/** The phrase as notation, or null if it is no move. */
export function asMove(phrase: string, { isMove }: Grammar): string | null {
  if (isMove(phrase)) return phrase
  const notation = inNotation(phrase)
  return notation !== phrase && isMove(notation) ? notation : null
}

function inNotation(phrase: string): string {
  return TO_NOTATION.reduce((text, [words, replacement]) => text.replace(words, replacement), phrase)
}

/** Whether one letter is wrong, missing, extra, or swapped with the next. */
function isSlipFor(typed: string, word: string): boolean {
  let at = 0
  while (at < word.length && typed[at] === word[at]) at += 1
  const [a, b] = [typed.slice(at), word.slice(at)]
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2)
  return a.slice(1) === b.slice(1) || a.slice(1) === b || a === b.slice(1) || swapped === b
}

/** Whether a phrase was probably meant as a move, though it may not be one. */
export function looksLikeMove(phrase: string, grammar: Grammar): boolean {
  const { verbs, isMove } = grammar
  if (asMove(phrase, grammar)) return true
  const [first = '', ...rest] = phrase.split(' ')
  const opening = first.toLowerCase()
  // A verb that needs no more words, and has a capital after it, is a title: "Trade Manager".
  if (verbs.includes(opening)) return !(isMove(first) && /^\p{Lu}\p{Ll}/u.test(rest[0] ?? ''))
  // A text part may run two lines together: "endSent from my Galaxy".
  if (verbs.some((verb) => opening.startsWith(verb) && /^[\p{Lu}\d]/u.test(first.slice(verb.length)))) return true
  if (rest.length >= MOST_WORDS_IN_A_SLIP) {
    return CARD.test(phrase) && rest.some((word) => verbs.includes(word.toLowerCase()))
  }
  const lacksVerb = (verb: string): boolean => asMove(`${verb} ${phrase}`, grammar) !== null
  const hasWrongVerb = (verb: string): boolean => {
    const mended = asMove([verb, ...rest].join(' '), grammar)
    return mended !== null && (mended.includes(' ') || isSlipFor(opening, verb))
  }
  return CARD.test(phrase) || verbs.some((verb) => hasWrongVerb(verb) || (rest.length > 0 && lacksVerb(verb)))
}
