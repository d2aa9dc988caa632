import { type GameLayout, type GameSpot, HAND, type MoveLook, ofSeat, type PublicScene, plural } from '../index.ts'
import { isCorner, wantedOn } from './rules.ts'
import type { KingsCornersMove, KingsCornersOptions, KingsCornersTable, Pile } from './schemas.ts'

type KingsCornersScene = PublicScene<KingsCornersOptions, KingsCornersTable>

export function takes({ piles }: KingsCornersTable, pile: Pile): string {
  const top = piles[pile].at(-1)
  if (top) return `takes ${wantedOn(top) ?? 'nothing'}`
  return isCorner(pile) ? 'takes a king' : 'takes any card'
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

export const notesOf = (scene: KingsCornersScene): string[] => [goal(scene), ...houseRules(scene.options)]

export function layout(scene: KingsCornersScene): GameLayout {
  const { options, table } = scene
  const unit = options.scoring === 'chips' ? 'chip' : 'point'
  const pile = (id: Pile): GameSpot => ({ id, label: id, cards: table.piles[id], note: takes(table, id) })
  const pot = options.scoring === 'chips' ? `pot: ${plural(table.pot, unit)}` : undefined
  return {
    grid: [
      [pile('NW'), pile('N'), pile('NE')],
      [pile('W'), { id: 'stock', label: 'Stock', faceDown: table.stock, note: pot }, pile('E')],
      [pile('SW'), pile('S'), pile('SE')],
    ],
    seatNotes: table.hands.map(
      (cards, seat) => `${plural(cards, 'card')}, ${plural(ofSeat(table.scores, seat), unit)}`,
    ),
    notes: notesOf(scene),
  }
}

export function lookOfMove(move: KingsCornersMove): MoveLook {
  switch (move.type) {
    case 'play':
      return { label: `Play ${move.card} on ${move.to}`, from: HAND, to: move.to }
    case 'move':
      return { label: `Move ${move.from} onto ${move.to}`, from: move.from, to: move.to }
    case 'end':
      return { label: 'End turn', from: null, to: null }
  }
}
