import type { Postcard, Seat } from '../client/index.ts'
import { CommandError } from './command-error.ts'

export const PLAYER_HELP = 'their id, the link to their page, or the name of someone whom you have played'

const ID = /^(?:https?:\/\/[^/]+\/p\/)?(p_[\w-]{40,})\/?$/

export interface KnownPlayers {
  all(): Promise<{ player: string; name: string }[]>
}

export function seatedIn(seats: Seat[]): KnownPlayers {
  return { all: async () => seats.flatMap(({ player, name }) => (player && name ? { player, name } : [])) }
}

const folded = (name: string): string => name.trim().normalize().toLowerCase()

/** Gives a player's id. Names are not unique, so one is looked for only among `known`: by default, past opponents. */
export async function findPlayer(
  { people }: Postcard,
  wanted: string,
  known: KnownPlayers = people.opponents(),
): Promise<string> {
  const [, id] = ID.exec(wanted.trim()) ?? []
  if (id) return id
  const named = (await known.all()).filter(({ name }) => folded(name) === folded(wanted))
  const [found, another] = named
  if (another)
    throw new CommandError(
      `More than one player is called "${wanted}". Give an id: ${named.map(({ player }) => player).join(' or ')}.`,
    )
  if (!found)
    throw new CommandError(`You know of no player called "${wanted}". Give their whole id, or the link to their page.`)
  return found.player
}
