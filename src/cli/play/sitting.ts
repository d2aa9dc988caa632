import { type Drawing, isProblem, type LegalMove, type Match, type Matches } from '../../client/index.ts'
import { describePick } from '../../games/picks.ts'
import { splitMoves } from '../../protocol/wording.ts'
import { readableRules } from '../rules-text.ts'
import { paint, styled } from '../terminal.ts'

const HELP = 'Type a number or a move, or undo, hint, rules or quit.\nA move marked * sends your turn so far.'
const WIDTH = 78
// The match's id and the server's own list of moves are of no use here.
const TABLE_ONLY: Drawing = { parts: ['table', 'status'] }

function numbered(moves: LegalMove[]): string {
  const labels = moves.map(
    ({ notation, final }, index) => `${String(index + 1).padStart(3)}. ${notation}${final ? ' *' : ''}`,
  )
  const width = Math.max(...labels.map(({ length }) => length)) + 2
  const columns = Math.max(1, Math.floor(WIDTH / width))
  return labels
    .map((label, index) => ((index + 1) % columns === 0 ? `${label}\n` : label.padEnd(width)))
    .join('')
    .trimEnd()
}

/** One match at the terminal. A turn is built with previews, so it can be undone until its final move. */
export class Sitting {
  readonly #matches: Matches
  readonly #id: string
  readonly #rules: string
  readonly #ask: () => Promise<string | null>
  #lastTold = 0

  /** `ask` gives the next line typed, or null when there will be no more. */
  constructor(matches: Matches, id: string, rules: string, ask: () => Promise<string | null>) {
    this.#matches = matches
    this.#id = id
    this.#rules = rules
    this.#ask = ask
  }

  async play(): Promise<void> {
    console.log(styled('dim', HELP))
    for (;;) {
      const match = await this.#matches.waitForTurn(this.#id)
      await this.#tellNews()
      if (match.status !== 'active')
        return console.log(`\n${paint((await this.#matches.draw(this.#id, TABLE_ONLY)).trimEnd())}`)
      const moves = await this.#buildRequest(match)
      if (!moves) return console.log('Goodbye.')
      await this.#matches.play(match, moves)
    }
  }

  async #tellNews(): Promise<void> {
    console.log()
    for await (const { seq, type, text } of this.#matches.events(this.#id, { after: this.#lastTold })) {
      this.#lastTold = seq
      if (!/^(turn|seat)\.|finished/.test(type)) console.log(paint(text))
    }
  }

  /** Gives moves that end with a final one, or null if the player quits. */
  async #buildRequest(match: Match): Promise<string[] | null> {
    const steps: { moves: string[]; shown: Match }[] = [{ moves: [], shown: match }]
    for (let step = steps.at(-1), redraw = true; step; step = steps.at(-1)) {
      const legal: LegalMove[] = step.shown.you?.legalMoves ?? []
      if (redraw) await this.#draw(match, step.moves, legal)
      const line = (await this.#ask())?.trim().toLowerCase() ?? 'quit'
      const chosen = legal[Number(line) - 1]
      redraw = false
      if (line === 'quit' || line === 'q') break
      if (line === 'undo' || line === 'u') {
        redraw = steps.length > 1
        if (redraw) steps.pop()
        else console.log('There is nothing to undo.')
      } else if (line === 'hint') {
        const { moves } = await this.#matches.advice(this.#id)
        const from = step.moves.length > 0 ? ', before your unsent moves,' : ''
        console.log(paint(`The expert${from} would play: ${moves.join(', ')}`))
      } else if (line === 'rules') {
        console.log(paint(`${readableRules(this.#rules)}\n\nPress Enter to see the table again.`))
      } else if (/^[\s,;]*$/.test(line)) {
        redraw = true
      } else if (/^(help|\?|\d+)$/.test(line) && !chosen) {
        console.log(HELP)
      } else if (chosen?.pick) {
        console.log(paint(describePick(chosen.pick)))
      } else {
        const moves = [...step.moves, ...splitMoves(chosen?.notation ?? line)]
        const preview = await this.#matches.preview(match, moves).catch((error) => {
          if (!isProblem(error)) throw error
          console.log(paint(error.problem.errors?.[0]?.detail ?? error.message))
        })
        if (preview && preview.applied < moves.length) return moves
        if (preview) steps.push({ moves, shown: preview.match })
        redraw = preview !== undefined
      }
    }
    return null
  }

  async #draw(match: Match, moves: string[], legal: LegalMove[]): Promise<void> {
    const drawing = await (moves.length > 0
      ? this.#matches.drawPreview(match, moves, TABLE_ONLY)
      : this.#matches.draw(this.#id, TABLE_ONLY))
    const soFar = moves.length > 0 ? `\nNot yet sent: ${moves.join(', ')}` : ''
    console.log(paint(`\n${drawing.trimEnd()}${soFar}\n${numbered(legal)}`))
  }
}
