// An error's class does not survive a call between objects, but its message does.
const OPENING = /The game "[^"]*", version \d+, has a fault in [^:]+/

interface Named {
  id: string
  rulesVersion: number
}

/** An error in a game's own code, which keeps the frames of its cause. */
export function gameFault({ id, rulesVersion }: Named, member: string, cause: unknown): Error {
  if (cause instanceof Error && faultyGameOf(cause)) return cause
  const detail = cause instanceof Error ? cause.message : String(cause)
  const error = new Error(`The game "${id}", version ${rulesVersion}, has a fault in ${member}: ${detail}`, { cause })
  const frames = cause instanceof Error && cause.stack?.split('\n').filter((line) => /^\s+at /.test(line))
  if (frames) error.stack = [String(error), ...frames].join('\n')
  return error
}

/** Which game has failed, and where. It leaves out the game's own message, which may name a hidden card. */
export function faultyGameOf(error: unknown): string | null {
  return error instanceof Error ? (OPENING.exec(error.message)?.[0] ?? null) : null
}

/** A copy of `members`, in which whatever a function throws names the game. */
export function namingFaults<Members extends object>(game: Named, members: Members, prefix = ''): Members {
  const guarded = Object.entries(members).flatMap(([name, member]) => {
    if (typeof member !== 'function') return []
    const guard = (...values: unknown[]): unknown => {
      try {
        return member(...values)
      } catch (error) {
        throw gameFault(game, prefix + name, error)
      }
    }
    return [[name, guard]]
  })
  return { ...members, ...Object.fromEntries(guarded) }
}
