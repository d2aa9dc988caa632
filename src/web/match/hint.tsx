import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import type { LegalMove, Match } from '../../client/index.ts'
import { CardText } from '../boards/card-text.tsx'
import { boardOf } from '../boards/registry.ts'
import { games } from '../shell/games.ts'
import { notifyFailure } from '../shell/notices.tsx'
import { useStore } from '../shell/store.ts'
import type { MatchProps } from './live-match.ts'
import type { Turn } from './turn/use-turn.ts'

export interface Hint {
  /** Null where advice is closed. */
  ask: (() => void) | null
  words: ComponentChildren
  /** The next move. A pick has the hinted cards in its notation. */
  move?: LegalMove
}

export function isAloneWithBots({ seats, you, organiser }: Match): boolean {
  return !organiser && seats.every(({ seat, kind }) => seat === you?.seat || kind === 'bot')
}

/** Who gives advice. In a game with no expert, it is the standard bot. */
export function useAdviser({ game }: Match): string {
  return useStore(games).some(({ id, bots }) => id === game && !bots.includes('expert')) ? 'standard bot' : 'expert'
}

/** The same cards may be picked in any order. */
const isSameMove = (one: string, other = ''): boolean => `${one.split(' ').sort()}` === `${other.split(' ').sort()}`

/** The expert's plan for this turn, given a move at a time for as long as the player follows it. */
export function useHint({ live, match }: MatchProps, turn: Turn): Hint {
  // `moves` is null while the expert thinks. `at` is what had been picked when the player last asked.
  const [asked, setAsked] = useState<{ version: number; at: string; moves: string[] | null } | null>(null)
  const picked = turn.picked.map(({ notation }) => notation)
  const adviser = useAdviser(match)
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

  const none = { ask: isAloneWithBots(match) ? ask : null, words: null }
  if (!plan || turn.stage !== 'ready' || turn.choices.length === 0) return none
  if (!plan.moves) return { ...none, words: `The ${adviser} is thinking…` }
  const say = (lead: string, notation: string): ComponentChildren => (
    <CardText text={`${lead} ${boardOf(match.game)?.describeMove(notation) ?? notation}.`} />
  )
  const strayed = picked.findIndex((notation, index) => !isSameMove(notation, plan.moves?.[index]))
  if (strayed >= 0) {
    const lead = `The ${adviser} would undo ${picked.length - strayed === 1 ? 'that' : `${picked.length - strayed} moves`}. Instead:`
    return plan.at === picked.join() ? { ...none, words: say(lead, plan.moves[strayed] ?? '') } : none
  }
  const notation = plan.moves[picked.length] ?? ''
  const next =
    turn.choices.find((move) => move.notation === notation) ??
    turn.choices.findLast(({ pick }) => pick && `${notation} `.startsWith(`${pick.prefix} `))
  return next ? { ...none, words: say('Hint:', notation), move: { ...next, notation } } : none
}
