import { html } from 'hono/html'
import type { Scene } from '../../games/game.ts'
import { type Tower, tableSchema } from '../../games/royal-towers/schemas.ts'
import { opponentOf } from '../../games/royal-towers/state.ts'
import { FULL_HEIGHT, isCapped, isComplete } from '../../games/royal-towers/tower.ts'
import { ofSeat } from '../../games/seats.ts'
import { plural } from '../../protocol/wording.ts'
import { cardFace, cardRow, type Html } from '../blocks.ts'
import { caption, places, seatName } from './felt.ts'

function towerPlace(tower: Tower | undefined): Html {
  if (!tower) return html`<div style="padding:15px 0">${caption('room for a tower')}</div>`
  const height = `${tower.cards.length} of ${FULL_HEIGHT}${isCapped(tower) ? ', capped' : ''}`
  return html`${cardRow(tower.cards)}${caption(isComplete(tower) ? 'complete' : height)}`
}

export function royalTowersBoard(scene: Scene): Html {
  const table = tableSchema.parse(scene.table)
  const side = (seat: number): Html => {
    const [first, second] = ofSeat(table.towers, seat)
    const name = seatName(ofSeat(scene.names, seat), plural(ofSeat(table.hands, seat), 'card'), seat === scene.turn)
    return html`${name}${places([[towerPlace(first), towerPlace(second)]])}`
  }
  const count = (label: string, cards: number): Html =>
    html`${caption(label)}<div style="padding:10px 0;font-size:24px">${cards}</div>`
  const top = table.discard.at(-1)
  const discard = top ? html`${caption('Discard')}${cardFace(top, 'large')}` : count('Discard', 0)
  const middle = places([[count('Stock', table.stock), discard, count('Set aside', table.aside)]])
  const near = scene.seat ?? 1
  return html`${side(opponentOf(near))}<div style="padding:8px 0">${middle}</div>${side(near)}`
}
