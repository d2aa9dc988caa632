import { isCard } from '../cards/card.ts'
import { MOST_CARDS } from '../cards/pack.ts'
import { isCardEvent } from './events.ts'
import type { Game } from './game.ts'
import { type MoveShape, shapesOf } from './move-shapes.ts'

// An id is part of addresses, of file names and of the names of schemas.
const ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/
const VERB = /^[a-z]+(-[a-z]+)*$/
const EVENT_TYPE = /^[a-z][a-z0-9-]*\.[a-z][a-z0-9-]*$/

// Versions, inboxes and webhooks go by an event's family, so a game may add nothing to these.
const CORE_FAMILIES = ['seat', 'match', 'turn', 'move', 'message', 'rematch', 'webhook']

// As many as one request can seat.
const MOST_SEATS = 16

// What `defineGame` cannot fill in. TypeScript asks for them, but a games file is run without it.
const REQUIRED = [
  'start',
  'apply',
  'table',
  'hand',
  'turn',
  'ending',
  'standings',
  'legalMoves',
  'describeMove',
] as const

const isAtLeast = (least: number, value: number): boolean => Number.isInteger(value) && value >= least

function faultOfEvent(type: string, index: number, types: string[]): string | null {
  if (!EVENT_TYPE.test(type)) return `Its event "${type}" needs a family and a name in lower case, as in "trick.won".`
  const family = CORE_FAMILIES.find((name) => type.startsWith(`${name}.`))
  if (family) return `Its event "${type}" is in the family "${family}", which is Postcard’s own.`
  if (isCardEvent({ type })) return `It declares "${type}", which every game has already.`
  return types.indexOf(type) < index ? `It declares the event "${type}" twice.` : null
}

function faultOfOptions({ schemas, shortOptions }: Game): string | null {
  if (!schemas.options.safeParse({}).success) return 'Each of its options needs a default.'
  return schemas.options.safeParse(shortOptions).success ? null : 'Its shortOptions do not fit its options’ schema.'
}

function faultOfMove({ verb, fields }: MoveShape, index: number, shapes: MoveShape[]): string | null {
  if (verb === null || !VERB.test(verb))
    return 'Each of its moves needs a `type` that is one word in lower case, as in z.literal("play").'
  if (shapes.findIndex((shape) => shape.verb === verb) < index) return `It has two moves of the type "${verb}".`
  const odd = fields.find(({ kind }) => kind === 'other')
  if (odd)
    return `In its move "${verb}", "${odd.name}" must be a card, a list of cards, an enum, a boolean or a whole number.`
  const isMisplaced = fields.some(
    ({ kind, name }, at) => kind === 'cards' && (name !== 'cards' || at < fields.length - 1),
  )
  return isMisplaced ? `In its move "${verb}", a list must be the last field, and be called "cards".` : null
}

function faultOfPack(game: Game): string | null {
  const options = game.schemas.options.safeParse({})
  const pack = options.success ? game.pack(options.data, game.minSeats) : []
  return pack.length <= MOST_CARDS && pack.every(isCard)
    ? null
    : `Its pack must be a list of up to ${MOST_CARDS} cards.`
}

function faultsOfGame(game: Game, earlier: readonly Game[]): string[] {
  const { id, name, rulesVersion, minSeats, maxSeats, events } = game
  const faults = [
    !ID.test(id) && 'Its id must be words in lower case with hyphens between, as in "kings-corners".',
    !name?.trim() && 'It has no name.',
    typeof game.rules !== 'string' && 'It has no rules.',
    ...REQUIRED.map((member) => typeof game[member] !== 'function' && `It has no function "${member}".`),
    !isAtLeast(1, rulesVersion) && 'Its rulesVersion must be a whole number from 1.',
    earlier.some((other) => other.id === id && other.rulesVersion === rulesVersion) &&
      'It is listed twice. Give another game another id, and new rules a higher rulesVersion.',
    !isAtLeast(2, minSeats) && `Its minSeats must be a whole number from 2, not ${minSeats}.`,
    !isAtLeast(minSeats, maxSeats) && `Its maxSeats must be a whole number from its minSeats, not ${maxSeats}.`,
    maxSeats > MOST_SEATS && `Its maxSeats must be at most ${MOST_SEATS}, not ${maxSeats}.`,
    !game.privateView !== !game.schemas.privateView && 'It needs both privateView and schemas.privateView, or neither.',
    faultOfOptions(game),
    faultOfPack(game),
    ...shapesOf(game.schemas.move).map(faultOfMove),
    ...events.map(({ type }) => type).map(faultOfEvent),
  ]
  return faults.flatMap((fault) => (fault ? `"${id}", version ${rulesVersion}: ${fault}` : []))
}

/** Why these games cannot be served, in sentences that each name their game. */
export function faultsOf(versions: readonly Game[]): string[] {
  if (versions.length === 0) return ['The list of games is empty.']
  const stranger = versions.findIndex((game) => typeof game?.givesAway !== 'function')
  if (stranger >= 0) return [`Item ${stranger + 1} of the list is not a game that defineGame has made.`]
  return versions.flatMap((game, index) => faultsOfGame(game, versions.slice(0, index)))
}
