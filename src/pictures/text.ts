import { element, escaped } from './svg.ts'

// An SVG is set in its reader's fonts, so widths can only be estimated. These are in ems, and err on the wide side.
const WIDTHS: [RegExp, number][] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ ijlI.,:;'’!|·]/, 0.34],
  [/[frt()-]/, 0.45],
  [/[mwMW@%…жмшщыюфЖМШЩЫЮФ]/, 1],
  [/\p{Lu}/u, 0.76],
  [/[\u0020-\u1fff]/, 0.64],
]

export function widthOf(text: string, size: number): number {
  let ems = 0
  for (const character of text) ems += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 1.1
  return ems * size
}

/** Cuts between whole characters, so that no accent or half of a flag is left over. */
function shortened(text: string, size: number, room: number): string {
  let [kept, left] = ['', room - widthOf('…', size)]
  for (const { segment } of new Intl.Segmenter('en').segment(text)) {
    left -= widthOf(segment, size)
    if (left < 0) break
    kept += segment
  }
  return `${kept.trimEnd()}…`
}

interface Setting {
  x: number
  y: number
  size: number
  /** The most width that it may take. */
  room: number
  fill: string
  anchor?: 'start' | 'middle'
}

/** One line. If it is too long it is set smaller, and past that is cut short. */
export function line(text: string, { x, y, size, room, fill, anchor = 'middle' }: Setting): string {
  const fitting = Math.floor(room / widthOf(text, 1))
  const used = Math.max(size * 0.75, Math.min(size, fitting))
  const shown = fitting < used ? shortened(text, used, room) : text
  return element('text', { x, y, fill, 'font-size': used, 'text-anchor': anchor }, escaped(shown))
}

export function wrapped(text: string, size: number, room: number): string[] {
  const lines: string[] = []
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && widthOf(longer, size) <= room) lines[lines.length - 1] = longer
    else lines.push(word)
  }
  return lines
}
