export const EXIT = { refused: 1, usage: 2, unreachable: 3 } as const

/** A failure that the person at the terminal can mend, shown as one line with no stack. */
export class CommandError extends Error {
  readonly exitCode: number

  constructor(message: string, exitCode: number = EXIT.refused) {
    super(message)
    this.exitCode = exitCode
  }
}

/** The `code` of a system error, such as `EADDRINUSE`. */
export function errorCode(error: unknown): string | null {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : null
}
