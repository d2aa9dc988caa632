import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { isProblem, type LegalMove, type Match, type MatchEvent, randomText } from '../../../client/index.ts'
import { boardOf } from '../../boards/registry.ts'
import { keepTrying } from '../../shell/keep-trying.ts'
import { describeFailure } from '../../shell/notices.tsx'
import { useStore } from '../../shell/store.ts'
import type { LiveMatch } from '../live-match.ts'
import { previewOnDevice, useRulesForPreviews } from './device-preview.ts'
import {
  carryOver,
  cutBack,
  type Draft,
  drafts,
  emptyDraft,
  isSameTurn,
  notationOf,
  replaceDraft,
  wasPlayed,
  whyLost,
} from './drafts.ts'
import { lastAnswer, type SendState, sendStates } from './outbox.ts'

/** A move is `checking` until its preview comes, or `unchecked` if the server cannot be reached for it. */
export type Stage = 'ready' | 'checking' | 'unchecked' | 'sent' | SendState

export interface Turn {
  /** The match as the moves so far would leave it. */
  shown: Match
  /** The moves that have been picked, and are not known to be played. */
  picked: LegalMove[]
  /** The moves that may be picked next. */
  choices: LegalMove[]
  stage: Stage
  /** Why a move was taken back. */
  setback: string | null
  /** The moves of an earlier turn that were never played. */
  lost: { moves: string[]; why: string; dismiss(): void } | null
  pick(move: LegalMove): void
  undo: (() => void) | null
}

/** Checks the first move that has no preview, here or else on the server. Gives whether that cannot be reached. */
function usePreview(live: LiveMatch, match: Match, draft: Draft | undefined): boolean {
  const [isStuck, setStuck] = useState(false)
  useRulesForPreviews(match)
  useEffect(() => {
    setStuck(false)
    const index = draft?.steps.findIndex(({ preview, move }) => !preview && !move.final) ?? -1
    const step = draft?.steps[index]
    // The send of a finished turn checks all of its moves.
    if (!draft || !step || draft.key) return
    const stop = new AbortController()
    const { signal } = stop
    const moves = notationOf(draft).slice(0, index + 1)
    const ask = async (): Promise<Match> =>
      (draft.version === match.version && previewOnDevice(match, moves)) ||
      (await live.client.matches.preview(draft, moves, { signal, retries: 0 })).match
    keepTrying(ask, { signal, onFailure: () => setStuck(true) }).then(
      (preview) => replaceDraft(draft, { ...draft, steps: draft.steps.with(index, { ...step, preview }) }),
      (error) => {
        if (signal.aborted) return
        if (isProblem(error, 'stale-version', 'match-not-active')) live.reconnect()
        else replaceDraft(draft, cutBack(draft, index, `A move was taken back. ${describeFailure(error)}`))
      },
    )
    return () => stop.abort()
  }, [draft])
  return isStuck
}

/** Builds a turn with previews, and hands it to the outbox at its final move. All of it is kept on the device. */
export function useTurn(live: LiveMatch, match: Match, events: MatchEvent[]): Turn {
  const saved = useStore(drafts)[match.id]
  const sendState = useStore(sendStates)[saved?.key ?? ''] ?? 'sending'
  const answer = useStore(lastAnswer)
  const [playedAt, setPlayedAt] = useState(-1)
  const isBehind = saved !== undefined && saved.version < match.version
  const isPlayed = isBehind && wasPlayed(saved, match, events)
  const isLost = isBehind && !isPlayed && !saved.key && !isSameTurn(saved, match)
  const draft = isPlayed || isLost ? undefined : saved
  const isStuck = usePreview(live, match, isBehind ? undefined : draft)

  useLayoutEffect(() => {
    if (!isBehind) return
    if (isPlayed) setPlayedAt(match.version)
    if (isPlayed || (isLost && saved.steps.length === 0)) replaceDraft(saved, undefined)
    // Of a send, only the server can say that it was not played, and the outbox is asking.
    else if (!isLost && !saved.key) replaceDraft(saved, carryOver(saved, match))
  }, [saved, match.version, isPlayed])

  const steps = draft?.steps ?? []
  const shown = (!isBehind && steps.findLast(({ preview }) => preview)?.preview) || match
  const wasSent =
    playedAt === match.version || (answer?.match.id === match.id && answer.events[0]?.version === match.version)

  function stageNow(): Stage {
    if (draft?.key) return sendState
    if (steps.some(({ preview }) => !preview)) return isStuck ? 'unchecked' : 'checking'
    return wasSent && !match.you?.legalMoves.length ? 'sent' : 'ready'
  }

  const stage = stageNow()
  const closingMove = stage === 'checking' || stage === 'unchecked' ? boardOf(match.game)?.closingMove : undefined
  return {
    shown,
    picked: steps.map(({ move }) => move),
    choices: stage === 'ready' ? (shown.you?.legalMoves ?? []) : closingMove ? [closingMove] : [],
    stage,
    setback: draft?.setback ?? null,
    lost: isLost
      ? {
          moves: notationOf(saved),
          why: whyLost(saved, match, events),
          dismiss: () => replaceDraft(saved, undefined),
        }
      : null,
    pick(move) {
      // Two taps can come before the page is drawn again.
      if (drafts.get()[match.id] !== saved) return
      const key = move.final ? randomText() : undefined
      drafts.put(match.id, { ...(draft ?? emptyDraft(match)), steps: [...steps, { move }], key, setback: undefined })
    },
    undo:
      draft && !draft.key && steps.length > 0
        ? () => replaceDraft(draft, steps.length > 1 ? cutBack(draft, -1) : undefined)
        : null,
  }
}
