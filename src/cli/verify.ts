import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { type Command, InvalidArgumentError } from 'commander'
import { type Verdict, verifyRecord } from '../match/verify.ts'
import { decodeText } from '../protocol/decode.ts'
import { describeResult, namesOf, plural } from '../protocol/wording.ts'
import { examples } from './arguments.ts'
import { CommandError, EXIT, errorCode } from './command-error.ts'
import type { Remote } from './remote.ts'

const FILE_FAULTS: Record<string, string> = { ENOENT: 'there is no such file.', EISDIR: 'it is a folder.' }

function parseCommitment(text: string): string {
  if (!/^[0-9a-f]{64}$/i.test(text.trim())) throw new InvalidArgumentError('A commitment is 64 hex digits.')
  return text.trim()
}

/** A line break from the file could otherwise pass for a line of the verdict. */
function oneLine(text: string): string {
  return text.replace(/\s*[\n\r\u2028\u2029]\s*/g, ' ')
}

async function readJson(file: string): Promise<unknown> {
  try {
    // As a stream, since a pipe may have nothing to give yet.
    const text = decodeText(await (file === '-' ? buffer(process.stdin) : readFile(file)))
    if (text === null) throw new Error('it is neither UTF-8 nor UTF-16.')
    if (text.trim() === '') throw new Error('it is empty.')
    return JSON.parse(text)
  } catch (error) {
    const source = file === '-' ? 'Standard input' : file
    const cause = FILE_FAULTS[errorCode(error) ?? ''] ?? (error instanceof Error ? error.message : error)
    throw new CommandError(oneLine(`${source} cannot be read as JSON: ${cause}`), EXIT.usage)
  }
}

function report(verdict: Verdict, hasCommitment: boolean): string {
  if (!verdict.ok) return `FAILED the ${verdict.check} check. ${oneLine(verdict.detail)}`
  const { moves, result, seats, practice, fairness } = verdict.record
  const notes = [
    `Verified: the seed fits the commitment, and ${plural(moves.length, 'legal move')} lead to the result.`,
    result ? `Result: ${oneLine(describeResult(result, namesOf(seats)))}` : 'The match was cancelled.',
    !hasCommitment &&
      'The commitment was the record’s own. To show that the deal was fixed before play, pass the one that you saw, with --commitment.',
    practice && 'This was a practice match, whose host chose the deal.',
    !practice &&
      fairness.entropy.every((given) => given === '') &&
      'No player gave entropy, so the server could have chosen the deal.',
  ]
  return notes.filter(Boolean).join('\n')
}

export function addVerifyCommand(program: Command, remote: Remote): void {
  program
    .command('verify')
    .description('replay a record, with no server, and check its shuffle, moves and result')
    .argument('<file>', 'a saved record, or - for standard input')
    .option('--commitment <hex>', 'the commitment that you saw before the match began', parseCommitment)
    .addHelpText(
      'after',
      examples('verify match.json', 'verify match.json --commitment 630dcd29…', 'verify - --json < match.json'),
    )
    .action(async (file: string, { commitment }: { commitment?: string }) => {
      const verdict = verifyRecord(await readJson(file), commitment ?? null)
      remote.print(
        verdict.ok ? { ok: true, practice: verdict.record.practice !== null, result: verdict.record.result } : verdict,
        report(verdict, commitment !== undefined),
      )
      if (!verdict.ok) process.exitCode = EXIT.refused
    })
}
