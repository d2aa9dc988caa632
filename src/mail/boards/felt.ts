import { html } from 'hono/html'
import { COLOUR, type Html } from '../blocks.ts'

export function caption(text: string): Html {
  return html`<div style="font-size:12px;line-height:18px;color:#cfe3d6">${text}</div>`
}

export function seatName(name: string, detail: string, isOnTurn: boolean): Html {
  const colour = isOnTurn ? COLOUR.gold : COLOUR.onFelt
  return html`<div style="padding:3px 4px;font-size:14px"><b style="color:${colour}">${name}</b> · ${detail}</div>`
}

/** Places of equal width, row by row. */
export function places(rows: Html[][]): Html {
  const cell = (content: Html): Html =>
    html`<td align="center" valign="top" style="padding:6px 2px;border-radius:8px;background:#19523d;color:${COLOUR.onFelt}">${content}</td>`
  return html`<table role="presentation" width="100%" cellpadding="0" cellspacing="4" style="table-layout:fixed">${rows.map(
    (cells) => html`<tr>${cells.map(cell)}</tr>`,
  )}</table>`
}
