/** For the few steps that must work even when a game's engine is broken, so that its players can still get out. */
export function withFallback<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read()
  } catch {
    return fallback
  }
}
