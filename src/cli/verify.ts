import { type Command, InvalidArgumentError } from 'commander'
import { type Verdict, verifyRecord } from '../match/verify.ts'
import { describeResult, namesOf, plural } from '../protocol/wording.ts'
import { examples } from './arguments.ts'
import { EXIT } from './command-error.ts'
import { gamesOption, loadGames } from './games/load.ts'
import { oneLine, readJson } from './json-file.ts'
import type { Remote } from './remote.ts'

function parseCommitment(text: string): string {
  if (!/^[0-9a-f]{64}$/i.test(text.trim())) throw new InvalidArgumentError('A commitment is 64 hex digits.')
  return text.trim()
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
    .addOption(gamesOption())
    .addHelpText(
      'after',
      examples('verify match.json', 'verify match.json --commitment 630dcd29…', 'verify - --json < match.json'),
    )
    .action(async (file: string, { commitment, games }: { commitment?: string; games?: string }) => {
      const verdict = verifyRecord(await loadGames(games), await readJson(file), commitment ?? null)
      remote.print(
        verdict.ok
          ? { ok: true, practice: verdict.record.practice !== null, result: verdict.record.result }
          : { ok: false, check: verdict.check, detail: verdict.detail },
        report(verdict, commitment !== undefined),
      )
      if (!verdict.ok) process.exitCode = EXIT.refused
    })
}
