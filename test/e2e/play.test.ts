import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { filesIn, postcard, tempFolder } from './support/server.ts'

async function inTerminal(args, lines, env = {}) {
  const temp = tempFolder()
  const driver = ['python3', 'test/e2e/support/terminal.py', JSON.stringify(lines), process.execPath, 'dist/cli.js']
  const { code, stdout } = await postcard(
    ['play', ...args],
    { TERM: 'xterm', NO_COLOR: '', FORCE_COLOR: '', TMPDIR: temp, ...env },
    driver,
  ).exit
  return { code, raw: stdout, text: stripVTControlCharacters(stdout).replaceAll('\r', ''), left: filesIn(temp) }
}

test('one deal of Kings Corners is played to its end in a terminal, in colour, with a refusal, a typed move and an undo', async () => {
  const { code, raw, text, left } = await inTerminal(
    ['--seed', 'hello'],
    ['move ne n', '1', 'undo', 'undo', 'fly', '99', 'End'],
  )
  expect(text).toMatch(
    /NE is a corner[\s\S]*Not yet sent: [\s\S]*nothing to undo[\s\S]*"fly" is not a move[\s\S]*Type a number[\s\S]*> End\n+Player ended/,
  )
  expect(text).toMatch(/Deal 1 ended[\s\S]*(won|shared the win)\.\n$/)
  expect(raw).toContain('\u001b[31;107m')
  expect([code, left]).toEqual([0, []])
})

test('Royal Towers is played to its end, with a typed move and an undo, and no colour under NO_COLOR', async () => {
  const { code, raw, text } = await inTerminal(['royal-towers', '--seed', 'hello'], ['hint', 'Draw Discard', 'undo'], {
    NO_COLOR: '1',
  })
  expect([code, text]).toEqual([0, expect.stringMatching(/won\.\n$/)])
  expect(text).toMatch(/Not yet sent: draw discard[\s\S]*> undo\n[\s\S]*?1\. draw stock/)
  expect(text).toMatch(/> hint\nThe expert would play: \w/)
  expect(raw).not.toContain('107m')
})

test('the rules fit the terminal, and Enter brings the table back', async () => {
  const { text } = await inTerminal(['--seed', 'hello'], ['rules', '', 'quit'])
  expect(text).toMatch(/> rules\n[\s\S]*Equal scores[\s\S]*Press Enter[\s\S]*Your hand: /)
  expect(text).not.toContain('| Field |')
  expect(text.split('\n').filter((line) => line.length > 80 && !line.startsWith('|'))).toEqual([])
})

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s leaves nothing behind', async (signal) => {
  const temp = tempFolder()
  const run = postcard(['play', '--seed', 'hello'], { TMPDIR: temp })
  await expect.poll(() => run.output.stdout, { timeout: 20_000 }).toContain('Your hand')
  expect(filesIn(temp)).not.toEqual([])
  await run.kill(signal)
  expect(filesIn(temp)).toEqual([])
})

test.each(['quit', '\u0003', '\u0004'])('%j leaves the game, and nothing behind', async (keys) => {
  expect(await inTerminal(['--seed', 'hello'], [keys])).toMatchObject({
    code: 0,
    text: expect.stringContaining('Goodbye.'),
    left: [],
  })
})
