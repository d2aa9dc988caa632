import { createInterface } from 'node:readline/promises'
import type { Postcard, Seat } from '../client/index.ts'
import { namesOf } from '../protocol/wording.ts'
import { CommandError } from './command-error.ts'
import { findPlayer, seatedIn } from './find-player.ts'
import { safe } from './terminal.ts'

const NUMBER = /^\s*\d+\s*$/
const AS_SHOWN = /^\s*seat\s*([1-9]\d*)\s*$/i

/** Takes a holder's name or id, "Seat 2" as the waiting room shows it, or the API's number for that seat, 1. */
export async function findSeat(client: Postcard, seats: Seat[], wanted: string): Promise<number> {
  if (NUMBER.test(wanted)) return Number(wanted)
  const [, shown] = AS_SHOWN.exec(wanted) ?? []
  if (shown) return Number(shown) - 1
  const bot = seats.find(({ kind, name }) => kind === 'bot' && name === wanted)
  if (bot) return bot.seat
  const id = await findPlayer(client, wanted, seatedIn(seats))
  const held = seats.find(({ player }) => player === id)
  if (!held) throw new CommandError('That player has no seat in this match.')
  return held.seat
}

/** A person who gives a bare number may have read it off the screen, where it means the seat before. */
export async function confirmNumber(seats: Seat[], wanted: string): Promise<void> {
  if (!NUMBER.test(wanted) || !process.stdin.isTTY || !process.stdout.isTTY) return
  const seat = Number(wanted)
  const holder = seats[seat]?.name ? namesOf(seats)[seat] : 'nobody'
  const lines = createInterface({ input: process.stdin, output: process.stdout })
  const question = `A bare number counts from 0, so ${seat} is Seat ${seat + 1}, held by ${holder}. Free it? [y/N] `
  // Ctrl-D rejects the question.
  const answer = await lines.question(safe(question)).catch(() => '')
  lines.close()
  if (!/^y(es)?$/i.test(answer.trim())) throw new CommandError('No seat was freed. You can give its holder’s name.')
}
