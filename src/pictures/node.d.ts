// Node's own types would bring globals that a Worker must not use.

declare module 'node:zlib' {
  export function crc32(bytes: Uint8Array): number
  export function deflateSync(bytes: Uint8Array, options: { level: number }): Uint8Array
}
