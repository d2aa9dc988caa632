import type { Command } from 'commander'
import { type Admin, isProblem, type OperatorLogEntry, Postcard } from '../../client/index.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { examples, parseCount } from '../arguments.ts'
import { writeNewFile } from '../new-file.ts'
import type { Remote } from '../remote.ts'
import type { OperatorAccess } from '../server/control.ts'
import { DEFAULTS } from '../server/start-server.ts'
import { findAccess, SECRET_VARIABLE } from './access.ts'
import { addMemberCommands } from './members.ts'
import { addReportCommands } from './reports.ts'

async function logLines(admin: Admin, entries: OperatorLogEntry[]): Promise<string[]> {
  const names = new Map<string | null, string>()
  for (const id of new Set(entries.flatMap(({ player }) => player ?? []))) {
    const member = await admin.player(id).catch((error) => {
      if (!isProblem(error, 'not-found')) throw error
    })
    names.set(id, `  ${id}  ${member ? JSON.stringify(member.name) : 'deleted'}`)
  }
  return entries.map(({ at, action, player }) => `${utcMinute(at)}  ${action}${names.get(player) ?? ''}`)
}

/** A link would be printed, or shown in the list of processes. A private file is neither. */
function doorPage(origin: string, secret: string): string {
  const link = new URL(`/admin#${encodeURIComponent(secret)}`, origin).href
  return `<!doctype html>\n<title>Postcard</title>\n<meta http-equiv="refresh" content="0; url=${link.replaceAll('"', '%22')}">\n`
}

export function addAdminCommand(program: Command, remote: Remote): void {
  const parent = program
    .command('admin')
    .description('run your own server’s club: members, reports, the pause and the counts')
    .option('--data <folder>', `the data folder of a server on this machine (default: ${DEFAULTS.data})`)
    .addHelpText(
      'after',
      `\nFor a server elsewhere, give --server, and put its operator’s secret in ${SECRET_VARIABLE}.\nThe server where you last signed up is never used.`,
    )
    .addHelpText('after', examples('admin stats', 'admin players ada --data /var/lib/postcard'))
  const access = (): Promise<OperatorAccess> =>
    findAccess({ server: remote.namedServer, ...parent.opts<{ data?: string }>() })
  const clientFor = ({ url, secret }: OperatorAccess): Postcard => new Postcard({ url, token: secret, retries: 2 })
  const connect = (): Promise<Postcard> => access().then(clientFor)

  addMemberCommands(parent, remote, connect)
  addReportCommands(parent, remote, connect)

  parent
    .command('pause')
    .description('stop every clock; moves may still be made')
    .argument('<message...>', 'shown to every player')
    .addHelpText('after', examples('admin pause Closed until 2 January'))
    .action(async (words: string[]) => {
      await (await connect()).admin.pause(words.join(' '))
      remote.print({ paused: true }, 'Every clock stands, until: postcard admin resume')
    })

  parent
    .command('resume')
    .description('let the clocks run again')
    .addHelpText('after', examples('admin resume'))
    .action(async () => {
      await (await connect()).admin.resume()
      remote.print({ paused: false }, 'The clocks run.')
    })

  parent
    .command('stats')
    .description('count the players, matches, open reports and failing mail addresses')
    .addHelpText('after', examples('admin stats'))
    .action(async () => {
      const client = await connect()
      const stats = await client.admin.stats()
      const { players, activePlayers, matches, openReports, failingMail } = stats
      remote.print(
        stats,
        `${await remote.pauseNotice(client.withToken(''))}Players: ${players}, of whom ${activePlayers} came in the last week
Matches: ${matches.waiting} waiting, ${matches.active} active, ${matches.finished} finished
Open reports: ${openReports}
Addresses whose mail is failing: ${failingMail}`,
      )
    })

  parent
    .command('log')
    .description('list what the operator has done, newest first')
    .option('--limit <count>', 'how many entries', parseCount, 50)
    .addHelpText('after', examples('admin log', 'admin log --limit 500'))
    .action(async ({ limit }: { limit: number }) => {
      const { admin } = await connect()
      const entries: OperatorLogEntry[] = []
      for await (const entry of admin.log()) {
        if (entries.length >= limit) break
        entries.push(entry)
      }
      remote.print(entries, (await logLines(admin, entries)).join('\n') || 'Nothing has been done yet.')
    })

  parent
    .command('page')
    .description('write a private file that opens the page /admin, signed in')
    .argument('[file]', 'a new file', 'postcard-admin.html')
    .addHelpText('after', examples('admin page'))
    .action(async (file: string) => {
      const found = await access()
      const client = clientFor(found)
      // A wrong secret is refused here, and not later in the browser.
      await client.admin.stats()
      const origin = remote.namedServer ? found.url : ((await client.withToken('').server()).publicUrl ?? found.url)
      writeNewFile(file, doorPage(origin, found.secret))
      remote.print(
        { file },
        `Open ${file} in a browser, to reach ${origin}/admin. It holds the operator’s secret, so delete it afterwards.`,
      )
    })
}
