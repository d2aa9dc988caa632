import { type Cell, grid, handLines, ofSeat, plural, type Scene, wrap } from '../index.ts'
import { notesOf, takes } from './layout.ts'
import type { KingsCornersOptions, KingsCornersTable, Pile } from './schemas.ts'

type KingsCornersScene = Scene<KingsCornersOptions, KingsCornersTable>

const CELL_WIDTH = 22

function pileCell(table: KingsCornersTable, pile: Pile): Cell {
  const cards = table.piles[pile]
  return { title: pile, lines: [...(cards.length > 0 ? wrap(cards, CELL_WIDTH) : ['·']), `(${takes(table, pile)})`] }
}

function stockCell({ options, table }: KingsCornersScene): Cell {
  const pot = options.scoring === 'chips' ? [`pot: ${plural(table.pot, 'chip')}`] : []
  return { title: 'Stock', lines: [plural(table.stock, 'card'), ...pot] }
}

// The name comes last, because its width in a terminal is unknown.
function seatLine({ table, names, turn, seat: viewer }: KingsCornersScene, seat: number): string {
  const cards = String(ofSeat(table.hands, seat)).padStart(5)
  const score = String(ofSeat(table.scores, seat)).padStart(6)
  const notes = [seat === viewer && 'you', seat === table.dealer && 'dealer'].filter(Boolean)
  const name = ofSeat(names, seat) + (notes.length > 0 ? ` (${notes.join(', ')})` : '')
  return `  ${cards}  ${score}  ${seat === turn ? '>' : ' '} ${name}`
}

export function draw(scene: KingsCornersScene): string {
  const { options, table } = scene
  const cell = (pile: Pile): Cell => pileCell(table, pile)
  const rows = [
    [cell('NW'), cell('N'), cell('NE')],
    [cell('W'), stockCell(scene), cell('E')],
    [cell('SW'), cell('S'), cell('SE')],
  ]
  return [
    ...notesOf(scene),
    '',
    ...grid(rows, CELL_WIDTH),
    '',
    `  cards  ${options.scoring.padStart(6)}`,
    ...table.hands.map((_, seat) => seatLine(scene, seat)),
    ...handLines(scene.hand),
  ].join('\n')
}
