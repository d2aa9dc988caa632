/**
 * A copy of plain JSON, as a server would send it, so that whoever changes it changes no match. The client's types
 * describe it game by game. A search makes millions, and `structuredClone` is several times slower.
 */
export function copyOf<Typed>(value: object | null): Typed
export function copyOf(value: unknown): unknown
export function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf)
  const copy: Record<string, unknown> = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key])
  return copy
}
