import { html } from 'hono/html'
import type { Game, Scene } from '../../games/game.ts'
import type { Match } from '../../protocol/matches.ts'
import { namesOf } from '../../protocol/wording.ts'
import { type Block, COLOUR, cardRow, type Html, MONO } from '../blocks.ts'
import { caption } from './felt.ts'
import { kingsCornersBoard } from './kings-corners.ts'
import { royalTowersBoard } from './royal-towers.ts'

/** A game that is not here gets its text drawing. */
const BOARDS: Record<string, (scene: Scene) => Html> = {
  'kings-corners': kingsCornersBoard,
  'royal-towers': royalTowersBoard,
}

/** The table from this seat's side. It shows a hand only if `match` has one. */
export function board(game: Game, match: Match, seat: number): Block[] {
  const { table, options, you, turn } = match
  if (!table) return []
  const scene = { options, table, names: namesOf(match.seats), seat, hand: null, turn: turn?.seat ?? null }
  const drawn =
    BOARDS[match.game]?.(scene) ??
    html`<pre style="margin:4px;font:12px ${MONO};overflow:auto">${game.draw(scene)}</pre>`
  const hand = you?.hand.length
    ? html`<div style="padding:10px 0 4px;text-align:center">${caption('Your hand')}${cardRow(you.hand, 'large')}</div>`
    : ''
  const felt = `margin:0 0 16px;padding:6px;border-radius:12px;background:${COLOUR.felt};color:${COLOUR.onFelt}`
  return [
    {
      text: game.draw({ ...scene, hand: you?.hand ?? null }).trimEnd(),
      html: html`<div style="${felt}">${drawn}${hand}</div>`,
    },
  ]
}
