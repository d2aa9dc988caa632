import { isCardEvent } from './events.ts'
import type { Game } from './game.ts'

// An id is part of addresses, of file names and of the names of schemas.
const ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/
const EVENT_TYPE = /^[a-z][a-z0-9-]*\.[a-z][a-z0-9-]*$/

// Versions, inboxes and webhooks go by an event's family, so a game may add nothing to these.
const CORE_FAMILIES = ['seat', 'match', 'turn', 'move', 'message', 'rematch', 'webhook']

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

function faultsOfGame(game: Game, earlier: readonly Game[]): string[] {
  const { id, name, rulesVersion, minSeats, maxSeats, events } = game
  const faults = [
    !ID.test(id) && 'Its id must be words in lower case with hyphens between, as in "kings-corners".',
    name.trim() === '' && 'It has no name.',
    !isAtLeast(1, rulesVersion) && 'Its rulesVersion must be a whole number from 1.',
    earlier.some((other) => other.id === id && other.rulesVersion === rulesVersion) &&
      'It is listed twice. Give another game another id, and new rules a higher rulesVersion.',
    !isAtLeast(2, minSeats) && `Its minSeats must be a whole number from 2, not ${minSeats}.`,
    !isAtLeast(minSeats, maxSeats) && `Its maxSeats must be a whole number from its minSeats, not ${maxSeats}.`,
    faultOfOptions(game),
    ...events.map(({ type }) => type).map(faultOfEvent),
  ]
  return faults.flatMap((fault) => (fault ? `"${id}", version ${rulesVersion}: ${fault}` : []))
}

/** Why these games cannot be served, in sentences that each name their game. */
export function faultsOf(versions: readonly Game[]): string[] {
  if (versions.length === 0) return ['The list of games is empty.']
  return versions.flatMap((game, index) => faultsOfGame(game, versions.slice(0, index)))
}
