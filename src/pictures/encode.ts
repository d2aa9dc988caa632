import { crc32, deflateSync } from 'node:zlib'
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { indexed } from './palette.ts'

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
const EIGHT_BITS_FROM_A_PALETTE = Uint8Array.of(8, 3, 0, 0, 0)

const bigEndian = (value: number): Uint8Array => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value)

function chunk(type: string, ...data: Uint8Array[]): Uint8Array {
  const body = concatBytes(utf8ToBytes(type), ...data)
  return concatBytes(bigEndian(body.length - type.length), body, bigEndian(crc32(body)))
}

/** A PNG with a palette, from opaque RGBA. resvg's own PNGs are in full colour, and three times the size. */
export function encodePng(pixels: Uint8Array, width: number, height: number): Uint8Array {
  const { palette, places } = indexed(new Int32Array(pixels.buffer, pixels.byteOffset, width * height))
  // Each row opens with a zero, for "no filter".
  const rows = new Uint8Array((width + 1) * height)
  for (let y = 0; y < height; y++) rows.set(places.subarray(y * width, (y + 1) * width), y * (width + 1) + 1)
  return concatBytes(
    SIGNATURE,
    chunk('IHDR', bigEndian(width), bigEndian(height), EIGHT_BITS_FROM_A_PALETTE),
    chunk('PLTE', Uint8Array.from(palette.flat())),
    chunk('IDAT', deflateSync(rows, { level: 3 })),
    chunk('IEND'),
  )
}
