type Facts = Record<string, string | number | boolean | null>

/** Logs one line of JSON. Only an error's name and stack frames go in: its message could quote a card or a URL. */
export function logFault(event: string, error: unknown, facts: Facts = {}): void {
  const name = error instanceof Error ? error.name : typeof error
  const frames = error instanceof Error ? (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line)) : []
  const stack = frames.map((frame) => frame.trim())
  console.error(JSON.stringify({ level: 'error', at: new Date().toISOString(), event, ...facts, error: name, stack }))
}
