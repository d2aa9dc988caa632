import { median, quantile } from '../statistics.ts'

export function figure(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toFixed(2)
}

/** The median of the rounds' ratios, with the least and the greatest. */
export function ratio(values: number[], bases: number[]): string {
  const ratios = values.map((value, round) => value / (bases[round] ?? Number.NaN))
  return `${figure(median(ratios))} × (${figure(quantile(ratios, 0))} to ${figure(quantile(ratios, 1))})`
}

export function report(measure: string, result: string): void {
  console.log(`${measure.padEnd(52)} ${result}`)
}

export interface Panel {
  title: string
  bars: [name: string, value: number][]
}

/** Bar charts, one under another, as SVG. */
export function chartOf(panels: Panel[]): string {
  let y = 0
  const parts = panels.flatMap(({ title, bars }) => {
    const most = Math.max(...bars.map(([, value]) => value))
    y += 34
    const heading = `<text x="12" y="${y - 8}" font-weight="bold">${title}</text>`
    const rows = bars.map(([name, value]) => {
      const width = Math.round((380 * value) / most)
      y += 24
      const bar = `<rect x="190" y="${y - 22}" width="${width}" height="18" fill="${name === 'Postcard' ? '#1d5a43' : '#b5b0a3'}"/>`
      return `<text x="12" y="${y - 8}">${name}</text>${bar}<text x="${196 + width}" y="${y - 8}">${figure(value)}</text>`
    })
    return [heading, ...rows]
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 ${y + 10}" width="640" font-family="sans-serif" font-size="13" fill="#24211b">
<title>Postcard beside the floor and boardgame.io</title>
<rect width="100%" height="100%" fill="#fffdf7"/>
${parts.join('\n')}
</svg>
`
}
