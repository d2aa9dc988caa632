import type { z } from 'zod'
import type { Game } from './game.ts'
import type { SERVED } from './served.ts'

/** A list of games, such as a games file's default export. */
export type GameList = readonly Game[]

/** Postcard's own games, which the types describe unless they are given another list. */
export type Served = typeof SERVED

/**
 * What each game of a list defines, by its id, for the typed client. An id is looked up, and not matched by a
 * conditional type, so that whatever holds one game's match still fits where any game's is wanted.
 */
export type GameTypes<Games extends GameList> = {
  [Listed in Games[number] as Listed['id']]: TypesOf<Listed['schemas']>
} & Record<string, TypesOf<Game['schemas']>>

interface TypesOf<Schemas extends Game['schemas']> {
  options: z.output<Schemas['options']>
  table: z.output<Schemas['table']>
  move: z.output<Schemas['move']>
  privateView: z.output<NonNullable<Schemas['privateView']>>
}

/** The events that these games add, as the API gives them. */
export type EventOfGames<Games extends GameList> = Extract<
  z.output<Games[number]['events'][number]['schema']>,
  { seq: number }
>
