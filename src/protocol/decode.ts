import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

/** Ends a sentence about bytes that `decodeText` gave null for. */
export const NOT_TEXT = 'is not UTF-8 text. Save it as UTF-8, or as UTF-16 with a byte order mark.'

/** Reads UTF-8, or what a byte order mark names. Gives null for bytes that are not text, which a zero character is not. */
export function decodeText(bytes: Uint8Array): string | null {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true, ignoreBOM: false }).decode(bytes)
    return text.includes('\0') ? null : text
  } catch {
    return null
  }
}
