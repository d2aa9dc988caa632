import { existsSync } from 'node:fs'
import { createInterface } from 'node:readline'
import type { Command } from 'commander'
import type { Game } from '../games/game.ts'
import { openRecord, RecordError, type Replay as ReplayOf } from '../replay/index.ts'
import { examples, parseCount } from './arguments.ts'
import { CommandError, EXIT } from './command-error.ts'
import { gamesOption, loadGames } from './games/load.ts'
import { oneLine, readJson } from './json-file.ts'
import type { Remote } from './remote.ts'
import { paint, styled } from './terminal.ts'

type Replay = ReplayOf<readonly Game[]>
type MatchPosition = Replay['positions'][number]

const REPLAY_LINK = /^(https?:.+)\/replay(?:\?at=(\d+))?(#.*)?$/
const HELP = 'Enter steps on. Type back, a position’s number, expert or quit.'

/** A name with a dot or a slash that is no link is taken for a file, so that a mistyped path is reported as one. */
async function loadReplay(remote: Remote, name: string, gamesFile?: string): Promise<Replay> {
  const games = await loadGames(gamesFile)
  const isFile = name === '-' || existsSync(name) || /^(?!https?:).*[./\\]/.test(name)
  const target = isFile ? null : await remote.find(name)
  const record = target
    ? await target.client.matches.record(target.id, { invite: target.invite })
    : await readJson(name)
  try {
    return openRecord(record, games.versions)
  } catch (error) {
    if (!(error instanceof RecordError)) throw error
    throw new CommandError(oneLine(`The record failed the ${error.check} check. ${error.message}`))
  }
}

function adviceLine(replay: Replay, { seq }: MatchPosition): string {
  const advice = replay.advice(seq)
  return advice ? `The expert would play: ${advice.moves.join(', ')}` : 'No seat is to move here.'
}

/** A position, under its number and the events that led to it. */
function describe(replay: Replay, position: MatchPosition, withAdvice: boolean): string {
  const { positions, events } = replay
  const index = positions.indexOf(position)
  const told = events
    .slice(position.seq - 1, (positions[index + 1]?.seq ?? Number.POSITIVE_INFINITY) - 1)
    .filter(({ type }) => type !== 'turn.started')
  return [
    `${replay.gameName}, position ${index + 1} of ${positions.length}`,
    ...told.map(({ text }) => oneLine(text)),
    '',
    replay.draw(position),
    ...(withAdvice ? [adviceLine(replay, position)] : []),
  ].join('\n')
}

async function stepThrough(replay: Replay, first: MatchPosition, withAdvice: boolean): Promise<void> {
  const prompt = createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' })
  let position = first
  console.log(`${styled('dim', HELP)}\n\n${paint(describe(replay, position, withAdvice))}`)
  prompt.on('SIGINT', () => prompt.close()).prompt()
  for await (const typed of prompt) {
    const line = typed.trim().toLowerCase()
    const index = replay.positions.indexOf(position)
    if (/^q(uit)?$/.test(line) || (line === '' && index === replay.positions.length - 1)) break
    const wanted = replay.positions[line === '' ? index + 1 : /^b(ack)?$/.test(line) ? index - 1 : Number(line) - 1]
    if (wanted) position = wanted
    if (wanted) console.log(`\n${paint(describe(replay, position, withAdvice))}`)
    else console.log(/^e(xpert)?$/.test(line) ? paint(adviceLine(replay, position)) : HELP)
    prompt.prompt()
  }
  prompt.close()
}

export function addReplayCommand(program: Command, remote: Remote): void {
  program
    .command('replay')
    .description('step through a match that is over, with every hand face up')
    .argument('<match>', 'a match, the web table’s link to a position, or a saved record, which needs no server')
    .option('--at <number>', 'show only this position', parseCount)
    .option('--advice', 'add what the expert would play')
    .addOption(gamesOption())
    .addHelpText('after', examples('replay m_Ab3', 'replay match.json --at 12 --advice', 'replay match.json | less'))
    .action(async (name: string, { advice = false, ...given }: { at?: number; advice?: boolean; games?: string }) => {
      const [, match = name, linkedAt, code = ''] = REPLAY_LINK.exec(name) ?? []
      const at = given.at ?? (linkedAt ? Number(linkedAt) : undefined)
      const replay = await loadReplay(remote, match + code, given.games)
      const { positions } = replay
      const first = positions[(at ?? 1) - 1]
      if (positions.length === 0) throw new CommandError('The match was cancelled before any card was dealt.')
      if (!first) throw new CommandError(`The positions are 1 to ${positions.length}.`, EXIT.usage)
      const isInteractive = process.stdin.isTTY && process.stdout.isTTY && name !== '-' && !remote.isJson
      if (isInteractive && at === undefined) return stepThrough(replay, first, advice)
      const shown = at === undefined ? positions : [first]
      if (remote.isJson) {
        return remote.print(
          shown.map((position) => (advice ? { ...position, advice: replay.advice(position.seq) } : position)),
          '',
        )
      }
      for (const position of shown) console.log(`${paint(describe(replay, position, advice))}\n`)
    })
}
