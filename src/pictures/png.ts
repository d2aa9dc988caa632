/// <reference path="./modules.d.ts" />
import { initWasm, Resvg } from '@resvg/resvg-wasm'
import wasm from '@resvg/resvg-wasm/index_bg.wasm'
import { encodePng } from './encode.ts'
import font from './font/dejavu-sans-condensed-bold.ttf'

const WIDTH = 600
const MOST_BYTES = 100_000

let ready: Promise<void> | undefined

function render(svg: string, width: number): Uint8Array {
  const drawing = new Resvg(svg, {
    font: { fontBuffers: [new Uint8Array(font)] },
    fitTo: { mode: 'width', value: width },
  })
  const image = drawing.render()
  const png = encodePng(image.pixels, image.width, image.height)
  // The library's memory is not collected.
  image.free()
  drawing.free()
  return png
}

/** Load this module with `import()`, inside an object. A table too crowded for 100 KB comes smaller. */
export async function pngOf(svg: string): Promise<Uint8Array> {
  ready ??= initWasm(wasm)
  await ready
  for (let width = WIDTH; ; ) {
    const png = render(svg, width)
    if (png.length < MOST_BYTES) return png
    width = Math.floor((width * 0.95 * MOST_BYTES) / png.length)
  }
}
