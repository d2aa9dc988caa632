import { plural } from '../../cards/words.ts'
import { type Cell, grid, handLines, wrap } from '../drawing.ts'
import type { Scene } from '../game.ts'
import { ofSeat } from '../seats.ts'
import { isCorner, wantedOn } from './rules.ts'
import type { KingsCornersOptions, KingsCornersTable, Pile } from './schemas.ts'

type KingsCornersScene = Scene<KingsCornersOptions, KingsCornersTable>

const CELL_WIDTH = 22

function pileCell(table: KingsCornersTable, pile: Pile): Cell {
  const cards = table.piles[pile]
  const top = cards.at(-1)
  if (!top) return { title: pile, lines: ['·', isCorner(pile) ? '(takes a king)' : '(takes any card)'] }
  return { title: pile, lines: [...wrap(cards, CELL_WIDTH), `(takes ${wantedOn(top) ?? 'nothing'})`] }
}

function stockCell({ options, table }: KingsCornersScene): Cell {
  const pot = options.scoring === 'chips' ? [`pot: ${plural(table.pot, 'chip')}`] : []
  return { title: 'Stock', lines: [plural(table.stock, 'card'), ...pot] }
}

function goal({ options, table }: KingsCornersScene): string {
  const [unit, best] = options.scoring === 'chips' ? ['chip', 'highest'] : ['point', 'lowest']
  if (options.maxDeals === 1) return `The match is one deal; the ${best} score wins.`
  const ends = `The match ends at ${plural(options.target, unit)}; the ${best} score wins.`
  return `Deal ${table.deal} of at most ${options.maxDeals}. ${ends}`
}

function houseRules({ drawFirst, compulsoryKings }: KingsCornersOptions): string[] {
  const rules = [drawFirst && 'the draw opens the turn', compulsoryKings && 'kings must be played'].filter(Boolean)
  return rules.length > 0 ? [`House rules: ${rules.join('; ')}.`] : []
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
    goal(scene),
    ...houseRules(options),
    '',
    ...grid(rows, CELL_WIDTH),
    '',
    `  cards  ${options.scoring.padStart(6)}`,
    ...table.hands.map((_, seat) => seatLine(scene, seat)),
    ...handLines(scene.hand),
  ].join('\n')
}
