import { type Command, InvalidArgumentError } from 'commander'
import { LONGEST_HELD } from '../../protocol/common.ts'
import { addressSchema } from '../../protocol/email.ts'
import { examples, parseCount } from '../arguments.ts'
import { EXIT } from '../command-error.ts'
import { oneLine } from '../json-file.ts'
import { originOf, type Remote } from '../remote.ts'
import { safe } from '../terminal.ts'
import { type CheckOptions, ServerCheck } from './check-server.ts'
import type { Finding } from './finding.ts'

const LABELS = { ok: 'ok', wrong: 'WRONG', unchecked: 'not checked' } as const
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']
const INDENT = 13

function parseWait(text: string): number {
  const seconds = parseCount(text)
  if (seconds < 1 || seconds > LONGEST_HELD) throw new InvalidArgumentError(`It must be from 1 to ${LONGEST_HELD}.`)
  return seconds
}

function parseAddress(text: string): string {
  const address = addressSchema.safeParse(text)
  if (!address.success) throw new InvalidArgumentError('It must be one mail address, such as ada@example.org.')
  return address.data
}

function printFinding({ check, verdict, detail, advice }: Finding): void {
  console.log(safe(`${LABELS[verdict].padEnd(INDENT)}${check}: ${oneLine(detail)}`))
  if (advice) console.log(safe(' '.repeat(INDENT) + oneLine(advice)))
}

export function addCheckCommand(program: Command, remote: Remote): void {
  program
    .command('check')
    .description('try a server from outside, as a player would, and say what is wrong and how to mend it')
    .argument('<url>', 'the address that players use')
    .option('--code <code>', 'the sign-up code, if the server has one')
    .option('--mail <address>', 'have the server send a mail to this address', parseAddress)
    .option('--wait <seconds>', 'how long to hold a request open', parseWait, LONGEST_HELD)
    .addHelpText('after', examples('check https://cards.example.org --mail you@example.org'))
    .action(async (url: string, flags: Pick<CheckOptions, 'code' | 'mail' | 'wait'>) => {
      const [origin, stop] = [originOf(url), new AbortController()]
      for (const signal of STOP_SIGNALS) process.once(signal, () => stop.abort())
      if (!remote.isJson) console.log(`Checking ${origin}. It takes about ${flags.wait} s.\n`)
      const onFinding = remote.isJson ? (): void => {} : printFinding
      const findings = await new ServerCheck(origin, { ...flags, signal: stop.signal, onFinding }).run()
      const count = (wanted: Finding['verdict']): number => findings.filter(({ verdict }) => verdict === wanted).length
      remote.print(findings, `\n${count('ok')} ok, ${count('wrong')} wrong, ${count('unchecked')} not checked.`)
      if (count('wrong') > 0 || stop.signal.aborted) process.exitCode = EXIT.refused
    })
}
