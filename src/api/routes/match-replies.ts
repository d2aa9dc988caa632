import type { Catalogue } from '../../games/catalogue.ts'
import { drawMatch } from '../../match/drawing.ts'
import type { Caller, Keyed } from '../../objects/caller.ts'
import type { Played } from '../../protocol/events.ts'
import { LIMITS } from '../../protocol/limits.ts'
import type { Match } from '../../protocol/matches.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import { decodeAnswer } from '../../runtime/encode-answer.ts'
import { askMatch, type CallWithId } from '../call.ts'
import type { Reply } from '../reply.ts'

export function replyWithMatch(outcome: Outcome<Match>): Outcome<Reply<Match>> {
  return outcome.ok
    ? accept({ answer: outcome.value, drawing: (games) => drawMatch(games.of(outcome.value), outcome.value) })
    : outcome
}

export function replyWithPlayed(outcome: Outcome<Keyed<Uint8Array>>): Outcome<Reply<Played>> {
  if (!outcome.ok) return outcome
  const { answer, replayed } = outcome.value
  const drawing = (games: Catalogue): string => {
    const { match, events } = decodeAnswer<Played>(answer)
    return drawMatch(games.of(match), match, events)
  }
  return accept({ answer, replayed, drawing })
}

/** Draws a match below what has happened since the caller's last move. */
export async function drawWithNews(call: CallWithId, caller: Caller, match: Match, parts?: string[]): Promise<string> {
  const { you, lastEvent } = match
  const game = call.env.GAMES.of(match)
  if (!you || you.lastMoved === lastEvent || parts?.includes('news') === false) return drawMatch(game, match, [], parts)
  const after = Math.max(you.lastMoved, lastEvent - LIMITS.newsEvents)
  const news = await askMatch(call, (stub) => stub.events(caller, after, lastEvent - after))
  const leftOut = after > you.lastMoved ? `Events ${you.lastMoved + 1} to ${after} are left out here.\n` : ''
  return leftOut + drawMatch(game, match, news.ok ? news.value.answer.items : [], parts)
}
