import { basename, dirname, relative, resolve } from 'node:path'
import { decode } from '@jridgewell/sourcemap-codec'

/** The `SourceLines` of src/runtime/source-lines.ts, from esbuild's source maps. */
export function sourceLines(outputFiles) {
  const maps = outputFiles.filter(({ path }) => path.endsWith('.js.map'))
  return Object.fromEntries(maps.map((map) => [basename(map.path, '.map'), linesOf(map)]))
}

function linesOf({ path, text }) {
  const { sources, mappings } = JSON.parse(text)
  return {
    sources: sources.map((source) => relative('.', resolve(dirname(path), source)).replaceAll('\\', '/')),
    lines: decode(mappings).map((segments) =>
      segments
        .filter(([, source, line], index) => source !== segments[index - 1]?.[1] || line !== segments[index - 1]?.[2])
        .flatMap(([column, source, line]) => [column + 1, source, line + 1])
        .join(),
    ),
  }
}
