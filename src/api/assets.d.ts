/** Files that the build puts into the Worker, by the path at which they are served. `gzipped` is in base64. */
export const ASSETS: Record<string, { type: string; gzipped: string; etag: string; headers?: Record<string, string> }>

/** The addresses that are answered with the web table's page, from src/web/paths.ts. */
export const SCREEN_PATHS: RegExp[]
