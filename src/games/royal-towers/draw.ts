import { type Cell, cardLines, grid, handLines, ofSeat, PACK, plural, type Scene } from '../index.ts'
import { nearSeat, notesOf } from './layout.ts'
import type { RoyalTowersOptions, RoyalTowersTable, Tower } from './schemas.ts'
import { opponentOf } from './state.ts'
import { canSteal, FULL_HEIGHT, isCapped, isComplete } from './tower.ts'

type RoyalTowersScene = Scene<RoyalTowersOptions, RoyalTowersTable>

const CELL_WIDTH = 30

function safety(tower: Tower, standing: Tower[]): string {
  if (isCapped(tower)) return 'capped: cannot be stolen'
  const thieves = PACK.filter(
    (card) => canSteal(tower, card) && !standing.some(({ cards, buried }) => [...cards, ...buried].includes(card)),
  )
  return thieves.length > 0 ? `can be stolen with ${thieves.join(' ')}` : 'no free royal can steal it'
}

function towerCell(tower: Tower | undefined, standing: Tower[]): Cell {
  if (!tower) return { title: '', lines: ['(room for a tower)'] }
  const { cards, buried } = tower
  const gaps = Array.from({ length: FULL_HEIGHT - cards.length }, () => '__')
  const storeys = isCapped(tower) ? [...cards.slice(0, -1), ...gaps, ...cards.slice(-1)] : [...cards, ...gaps]
  return {
    title: isComplete(tower) ? 'complete' : `${cards.length} of ${FULL_HEIGHT}`,
    lines: [storeys.join(' '), safety(tower, standing), ...(buried.length > 0 ? [`buried: ${buried.join(' ')}`] : [])],
  }
}

function seatLines({ table, names, turn, seat: viewer }: RoyalTowersScene, seat: number): string[] {
  const [first, second] = ofSeat(table.towers, seat)
  const standing = table.towers.flat()
  const name = ofSeat(names, seat) + (seat === viewer ? ' (you)' : '')
  return [
    `${seat === turn ? '>' : ' '} ${name}, ${plural(ofSeat(table.hands, seat), 'card')} in hand`,
    ...grid([[towerCell(first, standing), towerCell(second, standing)]], CELL_WIDTH),
  ]
}

function middleLines({ stock, aside, discard }: RoyalTowersTable): string[] {
  const beneath = discard.slice(0, -1)
  return [
    `  Stock: ${plural(stock, 'card')}    Discard: ${discard.at(-1) ?? 'empty'}    Set aside: ${plural(aside, 'card')}`,
    ...(beneath.length > 0 ? cardLines('  Earlier discards: ', beneath) : []),
  ]
}

export function draw(scene: RoyalTowersScene): string {
  const { options, table, seat, turn } = scene
  const near = nearSeat(seat)
  const mustPlace = table.phase === 'place' && seat !== null && seat === turn
  return [
    ...notesOf(options),
    '',
    ...seatLines(scene, opponentOf(near)),
    '',
    ...middleLines(table),
    '',
    ...seatLines(scene, near),
    ...handLines(scene.hand),
    ...(mustPlace ? ['You have drawn: now start a tower, build or discard.'] : []),
  ].join('\n')
}
