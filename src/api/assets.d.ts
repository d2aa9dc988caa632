/** Files that the build puts into the Worker, by the path at which they are served. */
export const ASSETS: Record<string, { type: string; body: string; etag: string; headers?: Record<string, string> }>
