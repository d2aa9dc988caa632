// The least that a durable move can cost on this runtime: one object, one log row and one 1 KB state row.
import { DurableObject } from 'cloudflare:workers'

export class Floor extends DurableObject {
  #count = 0

  constructor(state, env) {
    super(state, env)
    state.storage.sql.exec(
      'CREATE TABLE IF NOT EXISTS log (body TEXT); CREATE TABLE IF NOT EXISTS state (id INTEGER PRIMARY KEY, body TEXT)',
    )
  }

  move(body) {
    this.ctx.storage.sql.exec('INSERT INTO log VALUES (?)', body)
    this.ctx.storage.sql.exec('INSERT OR REPLACE INTO state VALUES (1, ?)', String(++this.#count).padEnd(1024))
    return this.#count
  }
}

export default {
  async fetch(request, env) {
    if (request.method === 'GET') return Response.json({})
    return Response.json(await env.FLOOR.getByName(new URL(request.url).pathname).move(await request.text()))
  },
}
