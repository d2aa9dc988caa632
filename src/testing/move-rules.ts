import type { Game } from '../games/game.ts'
import { listIn, NOT_LISTED, offersOf } from '../games/picks.ts'
import { previewMoves } from '../match/moves.ts'
import { viewOfSeat } from '../match/turns.ts'
import { randomPick, strayMoves } from './random-values.ts'
import { difference, firstFault, type Moment, type Rule, shown } from './rule.ts'
import { misfit } from './state-rules.ts'

const STRAYS = 12
const PICKS = 30
const MOST_LISTS = 100

/** The moves on offer, other picks of their cards, and moves that the schema allows but the rules may not. */
export function movesToTry({ game, before, seat, random }: Moment): object[] {
  const view = viewOfSeat(game, before, seat)
  const offers = offersOf(game, view)
  const pack = game.pack(before.options, before.seats.length)
  return [
    ...offers.map(({ move }) => move),
    ...offers.flatMap((offer) => (offer.pick ? [randomPick(offer, random), randomPick(offer, random)] : [])),
    ...strayMoves(game, pack, STRAYS, random),
    ...strayMoves(game, view.hand.length > 0 ? view.hand : pack, STRAYS, random),
  ]
}

function faultOfNotation(game: Game, move: object): string | null {
  const notation = game.formatMove(move)
  if (/[,;\n]/.test(notation)) return `"${notation}" holds a mark that parts one move from the next.`
  if ('type' in move && notation.split(' ')[0] !== move.type) return `"${notation}" does not begin with "${move.type}".`
  return firstFault([notation.toLowerCase(), notation.toUpperCase()], (text) => {
    const parsed = game.parseMove(text)
    if (!parsed.ok) return `"${text}" is not read: ${parsed.detail}`
    const changed = difference(move, parsed.move, 'move')
    return changed && `${changed} once "${text}" has been read.`
  })
}

export const MOVE_RULES: Rule[] = [
  {
    rule: 'Each legal move passes check and fits schemas.move, as others see it too.',
    advice: 'Have check agree with legalMoves, and let the schema allow what publicMove leaves.',
    check({ game, before, seat }) {
      const view = viewOfSeat(game, before, seat)
      return firstFault(game.legalMoves(view).slice(0, MOST_LISTS), (move) => {
        const fault =
          game.check(view, move)?.detail ??
          misfit(game.schemas.move, move, 'move') ??
          misfit(game.schemas.move, game.publicMove(move), 'publicMove')
        return fault && `Before the last move, legalMoves listed ${shown(move)}. ${fault}`
      })
    },
  },
  {
    rule: 'A move’s notation begins with its type, and is read back as the same move, in either letter case.',
    advice: 'Leave out parseMove and formatMove to have both made from the schema, or make them agree.',
    check({ game, before, seat, move }) {
      const offered = offersOf(game, viewOfSeat(game, before, seat)).map((offer) => offer.move)
      return firstFault([move, ...offered], (each) => faultOfNotation(game, each))
    },
  },
  {
    rule: 'Any move that the schema allows is either played or refused for one of the game’s `reasons`.',
    advice: 'check is given whatever a stranger sends. List each reason that it gives in `reasons`, with its meaning.',
    check(moment) {
      const { game, before, seat } = moment
      return firstFault(movesToTry(moment), (move) => {
        const illegal = game.check(viewOfSeat(game, before, seat), move)
        if (!illegal) previewMoves(game, before, seat, { moves: [move], expectedVersion: null }, 0)
        const isUnknown = illegal && illegal.reason !== NOT_LISTED && !Object.hasOwn(game.reasons, illegal.reason)
        return isUnknown && `In place of the last move, "${game.formatMove(move)}" is refused for "${illegal.reason}".`
      })
    },
  },
  {
    rule: `A seat is offered at most ${MOST_LISTS} lists of cards.`,
    advice:
      'Give pickOf, which says what there is to pick from. Clients are then sent one example, and build the rest.',
    check({ game, before, seat }) {
      const lists = offersOf(game, viewOfSeat(game, before, seat)).filter(({ move }) => listIn(move))
      return lists.length > MOST_LISTS ? `Before the last move, seat ${seat} was offered ${lists.length}.` : null
    },
  },
  {
    rule: 'Picked cards come last in a move’s notation, and make no difference to whether it is final.',
    advice: 'Clients add the cards to the notation themselves, and go by the example’s `final`.',
    check({ game, before, seat, move: played, random }) {
      const view = viewOfSeat(game, before, seat)
      return firstFault(offersOf(game, view), (offer) =>
        firstFault(
          offer.pick ? [offer.move, played, ...Array.from({ length: PICKS }, () => randomPick(offer, random))] : [],
          (each) => {
            const move = { ...offer.move, cards: listIn(each) ?? [] }
            if (game.check(view, move)) return null
            const [notation, built] = [game.formatMove(move), [offer.key, ...move.cards].join(' ')]
            if (notation !== built) return `formatMove gives "${notation}", where a client would send "${built}".`
            const isSame = game.isFinal(view, move) === game.isFinal(view, offer.move)
            return !isSame && `isFinal differs between "${notation}" and "${game.formatMove(offer.move)}".`
          },
        ),
      )
    },
  },
  {
    rule: 'A forced move is final, and is the only legal move.',
    advice: 'The server plays it for people who ask for that, so forcedMove must give null wherever there is a choice.',
    check({ game, before, seat }) {
      const view = viewOfSeat(game, before, seat)
      const forced = game.forcedMove?.(view)
      if (!forced) return null
      const isOnly = offersOf(game, view).length === 1 && !game.check(view, forced) && game.isFinal(view, forced)
      return isOnly ? null : `Before the last move, forcedMove gave "${game.formatMove(forced)}".`
    },
  },
]

/** The rows of the manual's tables that have a move's notation beside its JSON. */
export function faultOfExamples(game: Game): string | null {
  return firstFault(game.rules.matchAll(/^\| `(.+?)` \| `(\{.+?\})` \|/gm), ([, notation = '', json = '']) => {
    const parsed = game.parseMove(notation)
    if (!parsed.ok) return `"${notation}" is not read: ${parsed.detail}`
    const changed = difference(parsed.move, game.schemas.move.safeParse(JSON.parse(json)).data, 'move')
    return changed && `For "${notation}", ${changed} in its JSON.`
  })
}
