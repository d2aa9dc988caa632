import { describe, expect, test } from 'vitest'
import { engineFor } from '../../../src/engine/engine.ts'
import { Catalogue } from '../../../src/games/catalogue.ts'
import {
  acesHigh,
  cardInputSchema,
  defineGame,
  packOf,
  withoutCard,
  withoutCards,
  z,
} from '../../../src/games/index.ts'
import { grammarOf } from '../../../src/mail/replies/grammar.ts'
import { movesOfReply } from '../../../src/mail/replies/reply-moves.ts'
import { checkMatchRequest, createMatch, newMatchOf } from '../../../src/match/create.ts'
import { drawMatch } from '../../../src/match/drawing.ts'
import { playMoves, readMoves } from '../../../src/match/moves.ts'
import { playerSeat } from '../../../src/match/seats.ts'
import { viewLayout, viewMatch, viewPosition } from '../../../src/match/view.ts'
import { createMatchBodySchema } from '../../../src/protocol/match-requests.ts'
import { splitMoves } from '../../../src/protocol/wording.ts'
import { melds } from '../../games/melds.ts'
import { tricks } from '../../games/tricks.ts'
import { accepted } from './random-play.ts'
import { cards } from './support.ts'

const DECK = '7H 7H 7S JK 3D   2C 4D 4S 5H 6H   AS'
const requestFor = (deck, game = melds) =>
  checkMatchRequest(
    game,
    createMatchBodySchema.parse({
      game: game.id,
      options: game === melds ? { handSize: 5 } : {},
      practice: { deck: cards(deck), firstSeat: 0 },
    }),
  )
const send = (match, text) => {
  const request = readMoves(melds, { moves: splitMoves(text) })
  return request.ok ? playMoves(melds, match, match.turn.seat, request.value, 0) : request
}

function after(...requests) {
  const people = ['Ada', 'Bo'].map((name) => ({ id: name, name, revision: 1, awayUntil: null, bot: false }))
  const founding = {
    ...newMatchOf(melds, 'match', accepted(requestFor(DECK)), people[0]),
    seats: people.map(playerSeat),
  }
  const dealt = createMatch(melds, founding, { seed: 'ab'.repeat(32), botSeed: '', inviteCode: '' }, 0).match
  return requests.reduce((match, text) => accepted(send(match, text)).match, dealt)
}

const seenBy = (match, seat) => viewMatch(melds, match, { seat, inviteOrigin: null })

describe('a pack', () => {
  test('has its copies and jokers in pack order', () => {
    expect(packOf({ copies: 2, jokers: 1, ranks: ['K'] })).toEqual(cards('KC KC KD KD KH KH KS KS JK'))
  })

  test('loses one copy of a card at a time', () => {
    expect(withoutCard(cards('7H 7H JK'), '7H')).toEqual(cards('7H JK'))
    expect(withoutCards(cards('7H JK 7H JK 7H'), cards('7H JK 7H 2C'))).toEqual(cards('JK 7H'))
  })

  test.each([
    ['7H 7H 7H', melds, '7H is listed more than 2 times.'],
    ['KH', melds, 'KH is not in this match’s pack.'],
    ['JK', tricks, 'JK is not in this match’s pack.'],
    ['7H 7H', tricks, '7H is listed twice.'],
  ])('cannot be stacked with %s', (deck, game, detail) => {
    expect(requestFor(deck, game).detail).toContain(detail)
  })
})

describe('a move whose cards are picked', () => {
  test('is listed once, as a legal example', () => {
    expect(seenBy(after(), 0).you.legalMoves).toEqual([
      {
        move: { type: 'pass', cards: ['3D', '7H'] },
        notation: 'pass 3D 7H',
        final: true,
        label: 'Pass 2 cards',
        from: 'hand',
        to: null,
        pick: { cards: cards('3D 7H 7H 7S JK'), min: 2, max: 2, prefix: 'pass' },
      },
    ])
    expect(drawMatch(melds, seenBy(after(), 0))).toContain(
      'After "pass", name 2 cards of your choice from 3D 7H 7H 7S JK.',
    )
  })

  test.each(['pass 7H JK', 'PASS jk, 7♥', 'pass seven of hearts and joker', 'pass 🃏,\n7 h'])(
    'is read from %j',
    (text) => {
      expect(seenBy(after(text), 0).you.hand).toEqual(cards('3D 7H 7S'))
    },
  )

  test.each([
    ['pass 7H', 'Name 2 cards, not 1.'],
    ['pass', 'Name 2 cards, not 0.'],
    ['pass 7S 7S', '7S is named too often.'],
    ['pass 7S 2C', '2C is not among the cards that you may pick.'],
    ['pass 7S KC', 'KC is not in this match’s pack.'],
    ['pass 7S 1H', 'could be an ace or a ten'],
    ['discard 2C', '"discard 2C" is not legal now: you do not hold 2C.'],
    ['meld 7H 7H', '"meld 7H 7H" is not legal now.'],
    [`pass${' 7H'.repeat(5000)}`, 'at most 216 cards'],
  ])('is refused with its cause (%#)', (text, detail) => {
    expect(send(after(), text).detail).toContain(detail)
  })

  test('may stand among other moves, with commas of both kinds, and is judged by the game', () => {
    const match = after('pass 3D JK', 'pass 2C 6H')
    expect(send(match, 'meld 7H, 2C, peek')).toMatchObject({ reason: 'not-a-meld', index: 0 })
    expect(accepted(send(match, 'meld 7H, 7S, 7H, discard 2C')).match.position.melds[0]).toEqual(cards('7H 7S 7H'))
  })

  test('is read from a mail, where a joker in a signature is no card of a game that has none', () => {
    const reply = (game, ...lines) => movesOfReply([lines], 'Ada', grammarOf(game, game.pack({}, 2)))
    const moves = reply(melds, 'Meld 7H, 7S and JK, then discard 2C.', 'Cheers')
    expect(accepted(readMoves(melds, { moves })).moves.map(melds.formatMove)).toEqual(['meld 7H 7S JK', 'discard 2C'])
    expect(reply(tricks, 'play 7H', 'Love JK')).toEqual(['play 7H'])
  })
})

test('a private view reaches its own seat alone, until the match is over', () => {
  const match = after('pass 3D JK', 'pass 2C 6H', 'peek')
  const past = { seq: 1, turn: 1, state: match.position }
  expect(seenBy(match, 0).you.privateView).toEqual({ peeked: ['AS'] })
  expect(viewLayout(melds, match, 0).spots.at(-2)).toMatchObject({
    id: 'private.peeked',
    label: 'Peeked',
    cards: ['AS'],
  })
  expect(drawMatch(melds, seenBy(match, 0))).toContain('Peeked: AS')
  for (const viewer of [1, null]) {
    const shown = [seenBy(match, viewer), viewLayout(melds, match, viewer), viewPosition(melds, match, past, viewer)]
    expect(JSON.stringify(shown)).not.toContain('AS')
  }
  expect(viewPosition(melds, { ...match, status: 'finished' }, past, null).privateViews).toEqual([
    { peeked: ['AS'] },
    { peeked: [] },
  ])
})

test('a layout needs only its grid, a move’s look only its label, and a hand may be shown with aces high', () => {
  const game = { ...melds, layout: () => ({ grid: [] }), lookOfMove: () => ({ label: 'Go' }), sortHand: acesHigh }
  const match = after()
  match.position = { ...match.position, hands: [cards('AC KC 2D AS JK'), []] }
  expect(viewLayout(game, match, 0).spots.at(-1).cards).toEqual(cards('KC AC 2D AS JK'))
  expect(viewMatch(game, match, { seat: 0, inviteOrigin: null }).you).toMatchObject({
    hand: cards('AC KC 2D AS JK'),
    legalMoves: [{ label: 'Go', from: null, to: null }],
  })
})

describe('a game’s definition', () => {
  const { parseMove: _, formatMove: __, ...rest } = tricks
  const withMove = (move) => defineGame({ ...rest, schemas: { ...tricks.schemas, move } })
  const bidding = withMove(
    z.strictObject({
      type: z.literal('bid'),
      tricks: z.int().min(0).max(13),
      suit: z.enum(['hearts', 'none']),
      card: cardInputSchema.optional(),
      blind: z.boolean(),
    }),
  )

  test.each([
    ['bid 3 ♥', { tricks: 3, suit: 'hearts', blind: false }, 'bid 3 hearts'],
    ['BID 3 Hearts', { tricks: 3, suit: 'hearts', blind: false }, 'bid 3 hearts'],
    ['bid 0 none ace of clubs blind', { tricks: 0, suit: 'none', card: 'AC', blind: true }, 'bid 0 none AC blind'],
  ])('has notation made from its schema: %s', (text, fields, notation) => {
    expect(bidding.parseMove(text)).toEqual({ ok: true, move: { type: 'bid', ...fields } })
    expect(bidding.formatMove({ type: 'bid', ...fields })).toBe(notation)
  })

  test.each([
    ['bid', 'Write "bid TRICKS hearts|none [CARD] [blind]".'],
    ['bid 14 none', 'TRICKS: Too big'],
    ['bid 3 none 7X', '"7X" is not a card'],
    ['fold', 'begin with bid'],
  ])('says what is wrong with "%s"', (text, detail) => {
    expect(bidding.parseMove(text).detail).toContain(detail)
  })

  test.each([
    [withMove(z.strictObject({ type: z.literal('say'), words: z.string() })), '"words" must be a card,'],
    [withMove(z.strictObject({ type: z.literal('lay'), run: z.array(cardInputSchema) })), 'be called "cards"'],
    [withMove(z.strictObject({ card: cardInputSchema })), 'needs a `type`'],
    [defineGame({ ...tricks, hand: undefined }), 'It has no function "hand".'],
    [{ ...tricks, privateView: () => ({}) }, 'both privateView and schemas.privateView'],
    [{ ...tricks, pack: () => ['7X'] }, 'Its pack must be'],
    [{ id: 'plain' }, 'Item 1 of the list is not a game'],
  ])('is refused at the start if it could not be served (%#)', (game, complaint) => {
    expect(() => new Catalogue([game])).toThrow(complaint)
  })

  test('cannot let an unlisted move through by a gap in its check', () => {
    const match = engineFor([defineGame({ ...tricks, check: () => null })]).newMatch({ game: 'tricks', seed: 1 })
    expect(() => match.play(`play ${match.view(match.turn.seat).you.hand[0]}`)).toThrow('is not legal now')
  })
})
