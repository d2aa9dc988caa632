/** A failure that the user can put right: its message is printed, without a stack. */
export class CommandError extends Error {}

/** The `code` of a system error, such as `EADDRINUSE`. */
export function errorCode(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null
}
