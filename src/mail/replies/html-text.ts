import { Parser } from 'htmlparser2'

const BLOCKS = /^(div|tr|li|ul|ol|table|pre|blockquote|h\d)$/
const UNSEEN = ['head', 'style', 'script', 'title']
const SIGNATURE = /gmail_signature|moz-signature|^signature$|mobile-signature/i
// The parser's time grows with the square of the depth, and no mail program nests like this.
const DEEPEST = 200

/** An HTML body as a text one would have it: `>` before quoted lines, `--` before a signature, and a line for a rule. */
export function textOfHtml(html: string): string {
  const lines: string[] = []
  /** How many elements of each name are open. */
  const open = new Map<string, number>()
  const isIn = (name: string): boolean => Boolean(open.get(name))
  let depth = 0
  const nest = (name: string, step: 1 | -1): void => {
    open.set(name, (open.get(name) ?? 0) + step)
    depth += step
  }
  let line = ''
  const endLine = (evenIfEmpty: boolean): void => {
    if (line.trim() !== '' || evenIfEmpty) lines.push((isIn('blockquote') ? '> ' : '') + line.trim())
    line = ''
  }
  const parser = new Parser({
    onopentag(name, { id = '', class: classes = '' }) {
      if (name === 'br' || name === 'p' || name === 'hr' || BLOCKS.test(name)) endLine(name === 'br')
      if (name === 'hr') lines.push('_____')
      if (SIGNATURE.test(id) || SIGNATURE.test(classes)) {
        endLine(false)
        lines.push('--')
      }
      nest(name, 1)
      if (depth > DEEPEST) parser.pause()
    },
    onclosetag(name) {
      if (name === 'p' || BLOCKS.test(name)) endLine(false)
      if (name === 'p') endLine(true)
      nest(name, -1)
    },
    ontext(text) {
      if (UNSEEN.some(isIn)) return
      const [first = '', ...rest] = isIn('pre') ? text.split('\n') : [text.replace(/\s+/g, ' ')]
      line += first
      for (const next of rest) {
        endLine(true)
        line = next
      }
    },
  })
  parser.end(html)
  endLine(false)
  return lines.join('\n')
}
