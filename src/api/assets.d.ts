interface Asset {
  type: string
  /** Where it lies in `ASSET_BYTES`, gzipped. */
  start: number
  length: number
  /** The text of a file that names the server's own address, with `{origin}` in its place. */
  template?: string
  etag: string
  headers?: Record<string, string>
}

/** Files that the build puts into the Worker, by the path at which they are served. */
export const ASSETS: Record<string, Asset>

export const ASSET_BYTES: ArrayBuffer

/** The addresses that are answered with the web table's page, from src/web/paths.ts. */
export const SCREEN_PATHS: RegExp[]
