import { CLOSING_LINE } from '../closing-line.ts'

// Quotes are known by their shape, and never by their words, which each mail program has in a hundred languages.
const RULE = /^(_{5,}|---.*---)$/
const HEADER = /^\*?[\p{L}\p{M} ]{1,20}[:：]/u
const DATE_OR_ADDRESS = /@|\d{4}|\d[:.]\d\d/
// "On Monday, Postcard wrote:" may be wrapped over this many lines.
const LONGEST_ATTRIBUTION = 3

function isQuoted(line: string | undefined): boolean {
  return line?.startsWith('>') ?? false
}

/** Where the attribution that ends on this line begins, or null if none ends here. */
function attributionStart(lines: string[], last: number): number | null {
  if (!/[:：]$/.test(lines[last] ?? '')) return null
  let first = last
  while (last - first + 1 < LONGEST_ATTRIBUTION && DATE_OR_ADDRESS.test(lines[first - 1] ?? '')) first -= 1
  const isDated = lines.slice(first, last + 1).some((line) => DATE_OR_ADDRESS.test(line))
  return isDated || isQuoted(lines[last + 1] || lines[last + 2]) ? first : null
}

/** Where the quote that this line introduces begins, or null if it introduces none. */
function quoteStart(lines: string[], at: number): number | null {
  const [line = '', next = ''] = lines.slice(at, at + 2)
  const isHeaderBlock = HEADER.test(line) && HEADER.test(next)
  return isQuoted(line) || RULE.test(line) || isHeaderBlock ? at : attributionStart(lines, at)
}

/** The first line from `from` on that passes the test, or the number of lines. */
function nextLine(lines: string[], from: number, test: (line: string) => boolean): number {
  let at = from
  while (at < lines.length && !test(lines[at] ?? '')) at += 1
  return at
}

/** The line after the quote. One with no marks runs to our mail's last line, or else to the end. */
function quoteEnd(lines: string[], at: number): number {
  const first = nextLine(lines, at + 1, (line) => line !== '')
  const isMarked = isQuoted(lines[at]) || isQuoted(lines[first])
  if (!isMarked) {
    const closing = lines.findLastIndex((line) => line.includes(CLOSING_LINE))
    return closing > at ? closing + 1 : lines.length
  }
  return nextLine(lines, at + 1, (line) => line !== '' && !isQuoted(line))
}

function withoutSignature(lines: string[]): string[] {
  const delimiter = lines.findIndex((line) => /^(--|—|__)$/.test(line))
  return delimiter < 0 ? lines : lines.slice(0, delimiter)
}

const MOST_LINES = 2000
const LONGEST_LINE = 2000

/** The passages that a reply's writer typed, above, between or below its quotes. Each is a list of lines. */
export function ownPassages(text: string): string[][] {
  const lines = text.split(/\r?\n|\r/, MOST_LINES).map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .replace(/\p{Cf}/gu, '')
      .replace(/\s+/g, ' ')
      .trim(),
  )
  const passages: string[][] = []
  let from = 0
  for (let at = 0; at < lines.length; at += 1) {
    const start = quoteStart(lines, at)
    if (start === null) continue
    passages.push(lines.slice(from, Math.max(from, start)))
    from = quoteEnd(lines, at)
    at = from - 1
  }
  return [...passages, lines.slice(from)].map(withoutSignature).filter((passage) => passage.some(Boolean))
}
