const WIDTH = 30

/** Redraws a bar in a terminal. Elsewhere it writes a line for each tenth. */
export function showProgress(done: number, total: number): void {
  const bar = `[${'#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '.')}] ${done}/${total}`
  if (process.stderr.isTTY) process.stderr.write(`\r${bar}${done === total ? '\n' : ''}`)
  else if (Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total)) console.error(bar)
}
