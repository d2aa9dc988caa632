import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { Match } from '../../client/index.ts'
import type { GameBoard } from '../boards/board.ts'
import { CardText } from '../boards/card-text.tsx'
import { type Marks, marking } from '../boards/marks.ts'
import { notifyFailure } from '../shell/notices.tsx'
import type { MatchProps } from './live-match.ts'
import type { Turn } from './turn/use-turn.ts'

export interface Hint {
  /** Null where advice is closed. */
  ask: (() => void) | null
  words: ComponentChildren
  marks: Marks
}

export function isAloneWithBots({ seats, you, organiser }: Match): boolean {
  return !organiser && seats.every(({ seat, kind }) => seat === you?.seat || kind === 'bot')
}

/** The expert's plan for this turn, given a move at a time for as long as the player follows it. */
export function useHint({ live, match }: MatchProps, turn: Turn, board: GameBoard | undefined): Hint {
  // `moves` is null while the expert thinks. `at` is what had been picked when the player last asked.
  const [asked, setAsked] = useState<{ version: number; at: string; moves: string[] | null } | null>(null)
  const picked = turn.picked.map(({ notation }) => notation)
  const { id, version } = match
  const plan = asked?.version === version ? asked : null

  function ask(): void {
    setAsked({ version, at: picked.join(), moves: plan?.moves ?? null })
    if (plan) return
    live.client.matches.advice(id).then(
      ({ moves }) => setAsked((now) => (now?.version === version ? { ...now, moves } : now)),
      (error) => {
        setAsked(null)
        notifyFailure(error)
      },
    )
  }

  const none = { ask: isAloneWithBots(match) ? ask : null, words: null, marks: {} }
  if (!plan || turn.stage !== 'ready' || turn.choices.length === 0) return none
  if (!plan.moves) return { ...none, words: 'The expert is thinking…' }
  const say = (lead: string, notation: string): ComponentChildren => (
    <CardText text={`${lead} ${board?.describeMove(notation) ?? notation}.`} />
  )
  const strayed = picked.findIndex((notation, index) => notation !== plan.moves?.[index])
  if (strayed >= 0) {
    const lead = `The expert would undo ${picked.length - strayed === 1 ? 'that' : `${picked.length - strayed} moves`}. Instead:`
    return plan.at === picked.join() ? { ...none, words: say(lead, plan.moves[strayed] ?? '') } : none
  }
  const next = turn.choices.find(({ notation }) => notation === plan.moves?.[picked.length])
  if (!next) return none
  const { action, source, target } = board?.routeOf(next.move) ?? {}
  return { ...none, words: say('Hint:', next.notation), marks: marking(action ? [action] : [source, target], 'hint') }
}
