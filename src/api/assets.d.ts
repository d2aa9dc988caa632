/** Files that the build puts into the Worker, by the path at which they are served. `gzipped` is in base64. */
export const ASSETS: Record<string, { type: string; gzipped: string; etag: string; headers?: Record<string, string> }>
