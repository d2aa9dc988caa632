interface Asset {
  type: string
  /** In base64. */
  gzipped: string
  /** The text of a file that names the server's own address, with `{origin}` in its place. */
  template?: string
  etag: string
  headers?: Record<string, string>
}

/** Files that the build puts into the Worker, by the path at which they are served. */
export const ASSETS: Record<string, Asset>

/** The addresses that are answered with the web table's page, from src/web/paths.ts. */
export const SCREEN_PATHS: RegExp[]
