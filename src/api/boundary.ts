import { faultyGameOf } from '../games/game-fault.ts'
import { secondsToMidnight } from '../protocol/durations.ts'
import { type Refusal, refuse } from '../protocol/refusal.ts'
import { logEvent, logFault } from '../runtime/log.ts'
import { explanationOf } from '../runtime/operator-error.ts'
import { isAllowanceSpent, isPassing, isStorageFailure } from '../runtime/platform-faults.ts'
import { settingsOf } from '../runtime/settings.ts'
import { reportStorageFailure } from './health.ts'
import { problemResponse } from './responses.ts'
import type { ApiContext } from './route.ts'

function refusalFor(error: unknown, requestId: string): Refusal {
  const explanation = error instanceof Error && explanationOf(error)
  if (explanation) return refuse('unavailable', explanation, { retryAfter: 300 })
  const faultyGame = faultyGameOf(error)
  if (faultyGame)
    return refuse('internal', `${faultyGame}. Nothing was changed. The server’s log has it under ${requestId}.`)
  if (isAllowanceSpent(error)) {
    const detail = 'The server has used up a daily allowance of its plan, which starts afresh at midnight UTC.'
    return refuse('unavailable', detail, { retryAfter: secondsToMidnight(Date.now()) })
  }
  if (isStorageFailure(error)) return refuse('unavailable', 'The server’s storage is failing.', { retryAfter: 30 })
  if (isPassing(error) || (error instanceof Error && 'durableObjectReset' in error)) {
    return refuse(
      'unavailable',
      'The server could not finish this just now. It is safe to repeat with the same Idempotency-Key.',
      { retryAfter: 1 },
    )
  }
  return refuse('internal', `The server has a fault. Its log has it under ${requestId}.`)
}

/** The one error boundary. The log gets the route's template, since a real URL can hold an invite code. */
export async function withinBoundary(
  context: ApiContext,
  route: string,
  serve: () => Response | Promise<Response>,
  refusalResponse: typeof problemResponse = problemResponse,
): Promise<Response> {
  const facts = { requestId: crypto.randomUUID(), method: context.req.method, route }
  const started = Date.now()
  let isLogged = false
  let response: Response
  try {
    isLogged = settingsOf(context.env).LOG_REQUESTS === 'on'
    response = await serve()
  } catch (error) {
    if (isStorageFailure(error)) await reportStorageFailure(context.env)
    logFault('request.failed', error, facts)
    response = refusalResponse(
      { ...refusalFor(error, facts.requestId), requestId: facts.requestId },
      new URL(context.req.url).origin,
    )
  }
  if (isLogged) logEvent('request', { ...facts, status: response.status, milliseconds: Date.now() - started })
  response.headers.set('request-id', facts.requestId)
  return response
}
