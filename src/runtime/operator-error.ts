// An error's class does not survive a call between objects, but its message does.
const MARK = 'Postcard cannot serve this. '

/** A fault that only the operator can mend, and whose explanation is safe to show to anyone. */
export function cannotServe(explanation: string): Error {
  return new Error(MARK + explanation)
}

export function explanationOf(error: Error): string | null {
  return error.message.split(MARK)[1] ?? null
}

export function fromNewerVersion(what: string): Error {
  return cannotServe(
    `It was stored by a newer version of Postcard (${what}), and has been left as it is. The server needs upgrading.`,
  )
}
