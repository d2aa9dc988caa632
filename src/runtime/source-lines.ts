/**
 * For each built file, where its lines came from. A line is a list of numbers in threes: the column at which a stretch
 * starts, a place in `sources`, and the line there. It is text, so that only the lines of a fault are taken apart.
 */
type SourceLines = Record<string, { sources: string[]; lines: string[] }>

let json: ArrayBuffer | undefined
let table: SourceLines | undefined

/** The build calls this. Cloudflare applies source maps only to uncaught errors, and workerd never does. */
export function setSourceLines(bytes: ArrayBuffer): void {
  json = bytes
}

/** A stack frame, with its source file and line in place of its position in the build. */
export function inSource(frame: string): string {
  if (!json) return frame
  table ??= JSON.parse(new TextDecoder().decode(json))
  return frame.replace(/(?:[^\s(]*\/)?([\w.-]+):(\d+):(\d+)/, (built, file: string, line: string, column: string) => {
    const numbers = table?.[file]?.lines[Number(line) - 1]?.split(',').map(Number) ?? []
    const found = numbers.findLastIndex((start, index) => index % 3 === 0 && start <= Number(column))
    const source = found < 0 ? undefined : table?.[file]?.sources[numbers[found + 1] ?? -1]
    return source ? `${source}:${numbers[found + 2]}` : built
  })
}
