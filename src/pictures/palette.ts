type Colour = [red: number, green: number, blue: number]

const MOST_COLOURS = 256
const FAMILIES = 0x1000

export interface Indexed {
  palette: Colour[]
  /** For each pixel, its place in the palette. */
  places: Uint8Array
}

/** Colours are alike if the high four bits of each channel are. A pixel is RGBA, read as a little-endian number. */
const familyOf = (pixel: number): number => ((pixel >> 4) & 0xf) | ((pixel >> 8) & 0xf0) | ((pixel >> 12) & 0xf00)

const colourOf = (pixel: number): Colour => [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff]

function nearest(palette: Colour[], [red, green, blue]: Colour): number {
  const distances = palette.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2)
  return distances.indexOf(Math.min(...distances))
}

/** One colour of each family, commonest first. It is the one with the longest run, so flat colours stay exact. */
function commonest(pixels: Int32Array): number[] {
  const [counts, longest, chosen] = [new Int32Array(FAMILIES), new Int32Array(FAMILIES), new Int32Array(FAMILIES)]
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    const pixel = pixels[start] ?? 0
    while (end < pixels.length && pixels[end] === pixel) end++
    const family = familyOf(pixel)
    counts[family] = (counts[family] ?? 0) + end - start
    if (end - start <= (longest[family] ?? 0)) continue
    longest[family] = end - start
    chosen[family] = pixel
  }
  const countOf = (pixel: number): number => counts[familyOf(pixel)] ?? 0
  return [...chosen.filter((_, family) => counts[family])].sort((a, b) => countOf(b) - countOf(a))
}

/** A table has a dozen flat colours, and the rest only smooth their edges, so little is lost. */
export function indexed(pixels: Int32Array): Indexed {
  const ranked = commonest(pixels)
  const palette = ranked.slice(0, MOST_COLOURS).map(colourOf)
  const placeOf = new Uint8Array(FAMILIES)
  for (const [rank, pixel] of ranked.entries())
    placeOf[familyOf(pixel)] = rank < MOST_COLOURS ? rank : nearest(palette, colourOf(pixel))
  const places = new Uint8Array(pixels.length)
  for (let at = 0; at < pixels.length; at++) places[at] = placeOf[familyOf(pixels[at] ?? 0)] ?? 0
  return { palette, places }
}
