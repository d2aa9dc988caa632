interface Packed {
  /** Where the file lies in the binding `FILES`, gzipped. */
  start: number
  length: number
}

interface Template {
  /** The text of a file that names the server's own address, with `{origin}` in its place. */
  template: string
}

/** `headers` is a place in `HEADER_SETS`. */
export type Asset = { etag: string; headers: number } & (Packed | Template)

/** The files that the build made, by the path at which they are served. */
export const ASSETS: Record<string, Asset>

export const HEADER_SETS: Record<string, string>[]

/** The addresses that are answered with the web table's page, from src/web/paths.ts. */
export const SCREEN_PATHS: RegExp[]
