/** Reads text as editors and shells save it: UTF-8 or UTF-16, with a byte order mark or without. Null if it is neither. */
export function decodeText(bytes: Uint8Array): string | null {
  const [first, second] = bytes
  // With no mark, UTF-16 shows in the zero byte of its first character, which is ASCII in all that we read.
  const isLittle = (first === 0xff && second === 0xfe) || second === 0
  const isBig = (first === 0xfe && second === 0xff) || first === 0
  const encoding = isLittle ? 'utf-16le' : isBig ? 'utf-16be' : 'utf-8'
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes)
  } catch {
    return null
  }
}
