// The built Worker, in which /fill?game=&players= puts made-up players on a leaderboard.
import * as built from './built.js'

export * from './built.js'

export class RatingsObject extends built.RatingsObject {
  fill(players) {
    // This makes the table.
    this.noteProfile({ id: 'p_0', revision: 1, name: 'Unrated' })
    this.ctx.storage.sql.exec(
      `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
       INSERT INTO players (player, revision, name, kind, rating, deviation, evidence, played, played_at, listed)
       SELECT 'p_' || hex(randomblob(22)), 1, 'Player ' || n, 'person', 1500 + random() % 30000 / 100.0, 70, 30, 30, ?, 1
       FROM numbers`,
      players,
      Date.now(),
    )
  }
}

export default {
  async fetch(request, env, context) {
    const { pathname, searchParams } = new URL(request.url)
    if (pathname !== '/fill') return built.default.fetch(request, env, context)
    await env.RATINGS.getByName(searchParams.get('game')).fill(Number(searchParams.get('players')))
    return new Response(null, { status: 204 })
  },
}
