import { ConnectionError, isProblem } from '../../client/index.ts'

/**
 * For the `catch` of a request that cannot be repeated. It throws the error on, unless only the answer was lost.
 *
 * @example await mail.setAddress(address).catch(unlessDone(async () => (await mail.address()).address === address))
 */
export function unlessDone(isDone: () => Promise<boolean>): (error: unknown) => Promise<void> {
  return async (error) => {
    if (!(error instanceof ConnectionError && (await isDone().catch(() => false)))) throw error
  }
}

/** For the `catch` of a removal, which another device may have made first. */
export function unlessGone(error: unknown): void {
  if (!isProblem(error, 'not-found')) throw error
}
