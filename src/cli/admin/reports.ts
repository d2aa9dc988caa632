import type { Command } from 'commander'
import type { Postcard, Report } from '../../client/index.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { examples } from '../arguments.ts'
import type { Remote } from '../remote.ts'

/** People's words are in quotes and on one line, so that they cannot pass for the command's own. */
function describeReport(report: Report): string {
  const { id, createdAt, closed, player, playerName, reporter, reporterName, match, reason, messages } = report
  return [
    `${id}  ${utcMinute(createdAt)}  ${closed ? 'closed' : 'open'}`,
    `  about   ${player}  ${JSON.stringify(playerName)}`,
    `  from    ${reporter}  ${JSON.stringify(reporterName)}`,
    ...(match ? [`  match   ${match}`] : []),
    `  reason  ${JSON.stringify(reason)}`,
    ...messages.map(({ at, text }) => `  wrote   ${utcMinute(at)}  ${JSON.stringify(text)}`),
  ].join('\n')
}

export function addReportCommands(parent: Command, remote: Remote, connect: () => Promise<Postcard>): void {
  parent
    .command('reports')
    .description('list the open reports, with the words reported')
    .option('--all', 'the closed ones too')
    .addHelpText('after', examples('admin reports', 'admin reports --all'))
    .action(async ({ all }: { all?: boolean }) => {
      const reports: Report[] = []
      for await (const report of (await connect()).admin.reports()) {
        if (report.closed && !all) break
        reports.push(report)
      }
      remote.print(reports, reports.map(describeReport).join('\n\n') || 'No report is open.')
    })

  for (const name of ['close', 'reopen']) {
    parent
      .command(name)
      .description(`${name} a report; nobody is told`)
      .argument('<report>', 'its id')
      .addHelpText('after', examples(`admin ${name} r_Ab3…`))
      .action(async (id: string) => {
        const report = await (await connect()).admin.closeReport(id, name === 'close')
        remote.print(report, describeReport(report))
      })
  }
}
