import { html } from 'hono/html'
import type { Scene } from '../../games/game.ts'
import { isCorner } from '../../games/kings-corners/rules.ts'
import { optionsSchema, type Pile, tableSchema } from '../../games/kings-corners/schemas.ts'
import { ofSeat } from '../../games/seats.ts'
import { plural } from '../../protocol/wording.ts'
import { cardFace, cardRow, type Html } from '../blocks.ts'
import { caption, places, seatName } from './felt.ts'

export function kingsCornersBoard(scene: Scene): Html {
  const [options, table] = [optionsSchema.parse(scene.options), tableSchema.parse(scene.table)]
  const unit = options.scoring === 'chips' ? 'chip' : 'point'
  const pile = (name: Pile): Html => {
    const cards = table.piles[name]
    const top = cards.at(-1)
    const face = top
      ? html`${cardRow(cards.slice(0, -1))}${cardFace(top, 'large')}`
      : html`<div style="padding:19px 0">${caption(isCorner(name) ? 'takes a king' : 'takes any card')}</div>`
    return html`<div style="font-size:13px;font-weight:bold">${name}</div>${face}`
  }
  const pot = options.scoring === 'chips' ? caption(`pot: ${plural(table.pot, unit)}`) : ''
  const stock = html`${caption('Stock')}<div style="padding:10px 0;font-size:24px">${table.stock}</div>${pot}`
  const seats = scene.names.map((name, seat) => {
    const detail = `${plural(ofSeat(table.hands, seat), 'card')}, ${plural(ofSeat(table.scores, seat), unit)}`
    return seatName(name, detail, seat === scene.turn)
  })
  const goal =
    options.maxDeals === 1
      ? 'The match is one deal.'
      : `Deal ${table.deal}. The match ends at ${plural(options.target, unit)}.`
  return html`${places([
    [pile('NW'), pile('N'), pile('NE')],
    [pile('W'), stock, pile('E')],
    [pile('SW'), pile('S'), pile('SE')],
  ])}${seats}<div style="padding:0 4px">${caption(goal)}</div>`
}
