import { type Card, withoutCard } from '../cards/card.ts'
import { excerpt } from '../cards/quote.ts'
import { commitmentOf, seedFromText } from '../cards/shuffle.ts'
import type { Catalogue } from '../games/catalogue.ts'
import type { Game } from '../games/game.ts'
import type { BotLevel } from '../protocol/games.ts'
import type { CreateMatchBody } from '../protocol/match-requests.ts'
import type { Practice } from '../protocol/record.ts'
import { accept, type Outcome, type Refusal, refuseField } from '../protocol/refusal.ts'
import { validateBody } from '../protocol/validate.ts'
import { type Change, change } from './draft.ts'
import { checkRated } from './rated.ts'
import { startIfReady } from './seating.ts'
import { botSeat, checkBots, isFilled, openSeat, playerSeat, reservedSeat } from './seats.ts'
import type { MatchState, Origin, Profile, SeatState, Secrets, Settings } from './state.ts'

/** A request for a match that has passed every check. */
export interface MatchRequest {
  settings: Settings
  seats: number
  bots: BotLevel[]
  // These are absent unless they are used, so that a request has the fingerprint that 1.0.0 gave it.
  players?: string[]
  organise?: boolean
  metadata?: Record<string, string>
}

/** What a match is made from. */
export interface NewMatch {
  id: string
  rulesVersion: number
  settings: Settings
  seats: SeatState[]
  host: number
  origin?: Origin
  /** Whoever wrote its title, if that is not its host or organiser. */
  author?: string | null
}

export function unknownGame(games: Catalogue, id: string): Refusal {
  const known = games.latest.map((game) => game.id).join(', ')
  return refuseField('/game', `There is no game "${excerpt(id)}". The games are ${known}.`)
}

function checkSeats(game: Game, seats: number, { bots, players = [], organise }: CreateMatchBody): Refusal | null {
  if (seats < game.minSeats || seats > game.maxSeats) {
    const range = game.minSeats === game.maxSeats ? game.minSeats : `${game.minSeats} to ${game.maxSeats}`
    return refuseField('/seats', `${game.name} is for ${range} seats.`)
  }
  const repeat = players.findIndex((player, index) => players.indexOf(player) < index)
  if (repeat >= 0) return refuseField(`/players/${repeat}`, 'That player is named twice.')
  const room = organise ? seats : seats - 1
  if (players.length > room) return refuseField('/players', `The ${seats} seats have room for ${room} of them.`)
  if (organise && bots.length >= seats)
    return refuseField('/bots', 'Bots cannot play alone: leave a seat for a player.')
  const left = room - players.length
  const taken = players.length > 0 ? `People take ${seats - left}` : 'The host takes one'
  return bots.length <= left
    ? null
    : refuseField('/bots', `${taken} of the ${seats} seats, which leaves ${left} for bots.`)
}

function checkPractice({ firstSeat, deck }: Practice, seats: number, pack: readonly Card[]): Refusal | null {
  if (firstSeat !== null && firstSeat >= seats)
    return refuseField('/practice/firstSeat', `The seats are 0 to ${seats - 1}.`)
  let left = pack
  for (const [index, card] of deck.entries()) {
    if (!left.includes(card)) {
      const copies = pack.filter((each) => each === card).length
      const fault = ['is not in this match’s pack', 'is listed twice'][copies] ?? `is listed more than ${copies} times`
      return refuseField(`/practice/deck/${index}`, `${card} ${fault}.`)
    }
    left = withoutCard(left, card)
  }
  return null
}

export function checkMatchRequest(game: Game, body: CreateMatchBody): Outcome<MatchRequest> {
  const { seats: wanted, bots, players, organise, metadata, ...settings } = body
  const seats = wanted ?? Math.max(game.minSeats, 2, (organise ? 0 : 1) + (players?.length ?? 0) + bots.length)
  if (organise && settings.practice) return refuseField('/practice', 'An organiser may not fix the deal.')
  const refusal = checkRated(body) ?? checkSeats(game, seats, body) ?? checkBots(game, bots, '/bots')
  if (refusal) return refusal
  const options = validateBody(game.schemas.options, settings.options, '/options')
  if (!options.ok) return options
  const clash = game.checkOptions(options.value, seats)
  if (clash) return refuseField(`/options/${clash.option}`, clash.detail)
  const misdealt = settings.practice && checkPractice(settings.practice, seats, game.pack(options.value, seats))
  if (misdealt) return misdealt
  return accept({ settings: { ...settings, options: options.value }, seats, bots, players, organise, metadata })
}

/** `invited` are the request's `players`. */
export function newMatchOf(
  game: Game,
  id: string,
  request: MatchRequest,
  creator: Profile,
  invited: Profile[] = [],
): NewMatch {
  const { settings, bots, organise, metadata } = request
  const named = [...(organise ? [] : [playerSeat(creator)]), ...invited.map(reservedSeat)]
  const open = Array.from({ length: request.seats - named.length - bots.length }, openSeat)
  const organiser = organise ? { player: creator.id, name: creator.name, profileRevision: creator.revision } : undefined
  return {
    id,
    rulesVersion: game.rulesVersion,
    settings,
    seats: [...named, ...open, ...bots.map(botSeat)],
    host: 0,
    origin: { ...(organiser && { organiser }), ...(metadata && { metadata }) },
  }
}

/** A match in which nothing has happened yet. */
export function blankMatch(
  { id, rulesVersion, settings, seats, host, origin, author }: NewMatch,
  secrets: Secrets,
  now: number,
): MatchState {
  const practiceSeed = settings.practice?.seed ?? null
  const seed = practiceSeed === null ? secrets.seed : seedFromText(practiceSeed)
  return {
    id,
    ...settings,
    ...secrets,
    ...origin,
    seed,
    // A fixed deal is for tests and tutorials, where the bots should repeat themselves too.
    botSeed: practiceSeed === null ? secrets.botSeed : seedFromText(`bots:${practiceSeed}`),
    commitment: commitmentOf(seed),
    rulesVersion,
    status: 'waiting',
    createdAt: now,
    updatedAt: now,
    version: 0,
    lastEvent: 0,
    host,
    rematch: null,
    seats,
    leavers: [],
    cancelReason: null,
    suspended: [],
    author: author ?? origin?.organiser?.player ?? seats[host]?.player ?? null,
    barred: [],
    turn: null,
    position: null,
    dealEvent: 0,
    moveCount: 0,
    result: null,
    contestants: null,
    ratingChanges: null,
  }
}

export function createMatch(game: Game, newMatch: NewMatch, secrets: Secrets, now: number): Change {
  return change(blankMatch(newMatch, secrets, now), now, (draft) => {
    for (const [seat, state] of draft.match.seats.entries()) {
      if (isFilled(state)) draft.rawEvents.push({ type: 'seat.joined', seat, player: state.player })
    }
    startIfReady(game, draft)
  })
}
