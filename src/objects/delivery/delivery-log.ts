import { isoTime } from '../../protocol/durations.ts'
import type { Letter, Notice } from '../../webhooks/formats.ts'
import type { AttemptOutcome } from '../../webhooks/retry.ts'
import type { Database } from '../database.ts'
import { randomText } from '../ids.ts'

export interface Parcel {
  number: number
  id: string
  letter: Letter
}

/** Every delivery of an object's webhooks, and each attempt at it. The pending ones are the queue. */
export class DeliveryLog {
  readonly #database: Database

  constructor(database: Database) {
    this.#database = database
  }

  add(endpoint: string, { event }: Notice, letter: Letter, now: number): void {
    this.#database.run(
      "INSERT INTO deliveries (id, endpoint, type, seq, status, attempts, letter, created_at) VALUES (?, ?, ?, ?, 'pending', '[]', ?, ?)",
      `d_${randomText(15)}`,
      endpoint,
      event.type,
      event.seq,
      JSON.stringify(letter),
      now,
    )
  }

  next(endpoint: string): Parcel | null {
    const row = this.#database.first<{ number: number; id: string; letter: string }>(
      "SELECT number, id, letter FROM deliveries WHERE endpoint = ? AND status = 'pending' ORDER BY number LIMIT 1",
      endpoint,
    )
    return row && { ...row, letter: JSON.parse(row.letter) }
  }

  noteAttempt({ number }: Parcel, { status, error }: AttemptOutcome, at: number): void {
    this.#database.run(
      "UPDATE deliveries SET attempts = json_insert(attempts, '$[#]', json(?)), status = coalesce(?, status) WHERE number = ?",
      JSON.stringify({ at: isoTime(at), status, error }),
      error === null ? 'delivered' : null,
      number,
    )
  }
}
