import { isProblem, type Played } from '../../../client/index.ts'
import { keepTrying } from '../../shell/keep-trying.ts'
import { describeFailure } from '../../shell/notices.tsx'
import { noticeRevocation, session } from '../../shell/session.ts'
import { createStore } from '../../shell/store.ts'
import { messageRequests } from '../chat/outbox.ts'
import { notifyIfElsewhere, Requests } from '../sending.ts'
import { carryOver, cutBack, type Draft, drafts, notationOf, replaceDraft } from './drafts.ts'

/** `unsent` is known not to have arrived. `unconfirmed` may have, with only its answer lost. */
export type SendState = 'sending' | 'unsent' | 'unconfirmed'

/** By idempotency key. A send that is not listed is on its first try. */
export const sendStates = createStore<Record<string, SendState | undefined>>({})

/** What the latest send came to, for the screen that shows its match. One that was refused has no events. */
export const lastAnswer = createStore<Played | null>(null)

/** The keys of the requests that may have reached the server. Those that an earlier page saved may have. */
const dispatched = new Set(Object.values(drafts.get()).map((draft) => draft?.key))

async function play(draft: Draft, key: string, signal: AbortSignal): Promise<Played> {
  if (navigator.onLine) dispatched.add(key)
  return session.get().client.matches.play(draft, notationOf(draft), { key, signal, retries: 0 })
}

/** Gives what is left of the draft. */
async function afterRefusal(draft: Draft, error: unknown, signal: AbortSignal): Promise<Draft | undefined> {
  const { client } = session.get()
  // Only this draft has the key, so another tab has played it, on a later version.
  if (isProblem(error, 'idempotency-key-reused')) return undefined
  noticeRevocation(error, client)
  const match = isProblem(error, 'stale-version', 'match-not-active')
    ? await keepTrying(() => client.matches.get(draft.id), { signal }).catch(() => null)
    : null
  if (match) lastAnswer.set({ match, events: [] })
  const left = match ? carryOver(draft, match) : cutBack(draft, -1, `That was not played. ${describeFailure(error)}`)
  if (!left.key && !signal.aborted)
    notifyIfElsewhere(draft.id, 'A turn of yours was not played. Open its match to see why.')
  return left
}

async function send(draft: Draft, key: string, signal: AbortSignal): Promise<void> {
  const onFailure = (): void =>
    sendStates.set({ ...sendStates.get(), [key]: dispatched.has(key) ? 'unconfirmed' : 'unsent' })
  try {
    lastAnswer.set(await keepTrying(() => play(draft, key, signal), { signal, onFailure }))
    replaceDraft(draft, undefined)
    if (sendStates.get()[key]) notifyIfElsewhere(draft.id, 'Your turn has now been sent.')
  } catch (error) {
    if (signal.aborted) return
    const left = await afterRefusal(draft, error, signal)
    if (!signal.aborted) replaceDraft(draft, left)
  }
}

// A send that is carried over to a later version is a new request.
const turnRequests = new Requests(drafts, (draft) => {
  const { key, version } = draft
  return key ? { id: `${key} ${version}`, run: (signal) => send(draft, key, signal) } : undefined
})

export function sendNow(): void {
  turnRequests.restart()
  messageRequests.restart()
}

/** Sends each finished turn and each message until the server answers. */
export function startOutbox(): void {
  turnRequests.start()
  messageRequests.start()
}
