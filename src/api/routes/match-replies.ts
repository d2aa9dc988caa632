import { drawMatch } from '../../match/drawing.ts'
import type { Keyed } from '../../objects/caller.ts'
import type { Played } from '../../protocol/events.ts'
import type { Match } from '../../protocol/matches.ts'
import { accept, type Outcome } from '../../protocol/refusal.ts'
import type { Reply } from '../reply.ts'

export function replyWithMatch(outcome: Outcome<Match>): Outcome<Reply<Match>> {
  return outcome.ok ? accept({ answer: outcome.value, drawing: () => drawMatch(outcome.value) }) : outcome
}

export function replyWithPlayed(outcome: Outcome<Keyed<Played>>): Outcome<Reply<Played>> {
  if (!outcome.ok) return outcome
  const { answer, replayed } = outcome.value
  return accept({ answer, replayed, drawing: () => drawMatch(answer.match, answer.events) })
}
