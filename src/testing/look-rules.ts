import { cardsIn, inPackOrder } from '../cards/card.ts'
import type { Game } from '../games/game.ts'
import { layoutFor } from '../games/layout.ts'
import { sceneOf } from '../match/drawing.ts'
import { type MatchState, positionOf } from '../match/state.ts'
import { viewLayout, viewMatch } from '../match/view.ts'
import { layoutSchema } from '../protocol/layout.ts'
import { given, viewersOf } from './given.ts'
import { firstFault, type Rule, shown } from './rule.ts'
import { misfit } from './state-rules.ts'

const MOST_IN_A_LABEL = 30

const repeatIn = (items: string[]): string | undefined => items.find((item, index) => items.indexOf(item) < index)

/** The server would put a plain drawing or layout in the place of one that throws. */
function drawUnguarded(game: Game, match: MatchState): void {
  for (const seat of viewersOf(match)) {
    const scene = sceneOf(viewMatch(game, match, { seat, inviteOrigin: null }), game.table(positionOf(match)))
    layoutFor(game, scene)
    game.draw(scene)
  }
}

export const LOOK_RULES: Rule[] = [
  {
    rule: 'Each spot of a layout has an id of its own, and shows only cards that the viewer has been given.',
    advice: 'The id "hand" is taken, by the viewer’s hand. Give cards that lie face down as a count, in `faceDown`.',
    check({ game, before, after }) {
      return firstFault([before, after.match], (match) =>
        firstFault(viewersOf(match), (viewer) => {
          const layout = viewLayout(game, match, viewer)
          const twice = repeatIn(layout.spots.map(({ id }) => id))
          if (twice) return `Two spots are called "${twice}".`
          const { you } = viewMatch(game, match, { seat: viewer, inviteOrigin: null })
          const known = cardsIn([game.table(positionOf(match)), you?.hand, you?.privateView])
          const sorted = layout.spots.find(({ id }) => id === 'hand')?.cards ?? []
          if (inPackOrder(sorted).join() !== (you?.hand ?? []).join())
            return `sortHand gave ${shown(sorted)} for ${shown(you?.hand)}.`
          const stray = layout.spots.flatMap(({ cards }) => cards).find((card) => !known.includes(card))
          return stray ? `A spot shows ${shown(stray)}.` : misfit(layoutSchema, layout, 'layout')
        }),
      )
    },
  },
  {
    rule: `Each legal move has a label of its own, of up to ${MOST_IN_A_LABEL} characters, and its spots are the layout’s.`,
    advice:
      'In lookOfMove, put in the label all that tells one move from another. In layout, list a spot even while it is empty.',
    check({ game, before, seat }) {
      const spots = viewLayout(game, before, seat).spots.map(({ id }) => id)
      const moves = viewMatch(game, before, { seat, inviteOrigin: null }).you?.legalMoves ?? []
      const twice = repeatIn(moves.map(({ label }) => label))
      if (twice) return `Before the last move, two moves were labelled "${twice}".`
      return firstFault(moves, ({ notation, label, from, to }) => {
        if (!label || label.length > MOST_IN_A_LABEL) return `"${notation}" is labelled ${shown(label)}.`
        const lost = [from, to].findIndex((id) => id !== null && !spots.includes(id))
        return lost >= 0 && `"${notation}" names ${shown([from, to][lost])}, and the spots are ${spots.join(', ')}.`
      })
    },
  },
  {
    rule: 'Sentences and drawings have no gaps.',
    advice:
      'describeMove and an event’s text are also given what publicMove and redact have left, with the secrets gone.',
    check({ game, before, after }) {
      for (const match of [before, after.match]) drawUnguarded(game, match)
      return firstFault(viewersOf(after.match), (viewer) => {
        const { drawing, layout } = given(game, after, viewer)
        const lines = [...drawing.split('\n'), ...layout.spots.map(({ label, note }) => `${label} ${note ?? ''}`)]
        const gap = lines.find((line) => /\bundefined\b|\bNaN\b|\[object /.test(line))
        return gap && `Someone is told ${shown(gap)}.`
      })
    },
  },
]
