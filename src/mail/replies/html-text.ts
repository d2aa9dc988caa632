import { Parser } from 'htmlparser2'

const BLOCKS = /^(div|tr|li|ul|ol|table|pre|blockquote|h\d)$/
const UNSEEN = /^(head|style|script|title)$/
const SIGNATURE = /gmail_signature|moz-signature|^signature$|mobile-signature/i
// The parser's time grows with the square of the depth, and no mail program nests like this.
const DEEPEST = 200

/** An HTML body as a text one would have it: `>` before quoted lines, `--` before a signature, and a line for a rule. */
export function textOfHtml(html: string): string {
  const lines: string[] = []
  const open: string[] = []
  let line = ''
  const endLine = (evenIfEmpty: boolean): void => {
    if (line.trim() !== '' || evenIfEmpty) lines.push((open.includes('blockquote') ? '> ' : '') + line.trim())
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
      if (open.push(name) > DEEPEST) parser.pause()
    },
    onclosetag(name) {
      if (name === 'p' || BLOCKS.test(name)) endLine(false)
      if (name === 'p') endLine(true)
      open.pop()
    },
    ontext(text) {
      if (open.some((name) => UNSEEN.test(name))) return
      const [first = '', ...rest] = open.includes('pre') ? text.split('\n') : [text.replace(/\s+/g, ' ')]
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
