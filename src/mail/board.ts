import { html } from 'hono/html'
import type { Game } from '../games/game.ts'
import { HAND } from '../games/layout.ts'
import { drawScene, sceneOf } from '../match/drawing.ts'
import { layOut } from '../match/layout.ts'
import type { Layout, LayoutSeat, Spot } from '../protocol/layout.ts'
import type { Match } from '../protocol/matches.ts'
import { type Block, COLOUR, cardFace, cardRow, type Html } from './blocks.ts'

function caption(text: string | null): Html {
  return text ? html`<div style="font-size:12px;line-height:18px;color:#cfe3d6">${text}</div>` : html``
}

function contentsOf({ id, cards, faceDown, spread, note }: Spot): Html {
  if (id === HAND && cards.length > 0) return cardRow(cards, 'large')
  const top = cards.at(-1)
  const back = `display:inline-block;margin:2px 1px;width:30px;padding:14px 0;border:2px solid #fff;border-radius:4px;background:${COLOUR.airmail};color:#fff;font-size:16px;line-height:20px`
  const backs = faceDown > 0 ? html`<b style="${back}">${faceDown}</b>` : ''
  if (!top && !backs) return html`<div style="padding:17px 0">${caption(note ?? 'empty')}</div>`
  return html`${backs}${spread ? cardRow(cards.slice(0, -1)) : ''}${top && cardFace(top, 'large')}${caption(note)}`
}

/** The spots of a row share its width, since a phone has none to spare for gaps. */
function spotRow(spots: Spot[]): Html {
  const style = `padding:6px 2px;border-radius:8px;background:#19523d;color:${COLOUR.onFelt};overflow-wrap:anywhere`
  const cells = spots.map(
    (spot) =>
      html`<td align="center" valign="top" style="${style}"><div style="font-size:13px;font-weight:bold">${spot.label}</div>${contentsOf(spot)}</td>`,
  )
  return html`<table role="presentation" width="100%" cellpadding="0" cellspacing="3" style="table-layout:fixed"><tr>${cells}</tr></table>`
}

function seatLine({ name, note, toMove }: LayoutSeat): Html {
  const colour = toMove ? COLOUR.gold : COLOUR.onFelt
  return html`<div style="padding:3px 4px;font-size:14px"><b style="color:${colour}">${name}</b>${note && ` · ${note}`}</div>`
}

function felt({ rows, spots, seats, notes }: Layout): Html {
  const style = `margin:0 0 16px;padding:6px;border-radius:12px;background:${COLOUR.felt};color:${COLOUR.onFelt}`
  const grid = Array.from({ length: rows }, (_, row) => spots.filter((spot) => spot.row === row))
  return html`<div style="${style}">${grid.map(spotRow)}${seats.map(seatLine)}<div style="padding:0 4px">${notes.map(caption)}</div></div>`
}

/** The table from this seat's side. It shows a hand only if `match` has one. */
export function board(game: Game, match: Match, seat: number): Block[] {
  if (!match.table) return []
  const scene = { ...sceneOf(match, match.table), seat }
  return [{ text: drawScene(game, scene), html: felt(layOut(game, match, scene)) }]
}
