import type { Command } from 'commander'
import type { Admin, Member, Postcard, UpdateMemberBody } from '../../client/index.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { examples } from '../arguments.ts'
import { findPlayer } from '../find-player.ts'
import type { Remote } from '../remote.ts'

const MEMBER_HELP = 'their id, the link to their page, or their whole name if nobody else has it'

const CHANGES: [name: string, description: string, change: UpdateMemberBody][] = [
  ['suspend', 'stop a player from playing, and hide their name, titles and chat from others', { suspended: true }],
  ['unsuspend', 'lift a suspension', { suspended: false }],
  ['trust', 'give an account ten times each rate limit and allowance', { trusted: true }],
  ['untrust', 'put an account back to the usual limits', { trusted: false }],
]

/** The name comes last and in quotes, so that it cannot pass for anything else. */
function memberLine({ id, name, createdAt, lastSeenAt, bot, trusted, suspended }: Member): string {
  const marks = [bot && 'bot', trusted && 'trusted', suspended && 'SUSPENDED'].filter(Boolean)
  return [
    id,
    `joined ${createdAt.slice(0, 10)}`,
    `seen ${lastSeenAt.slice(0, 10)}`,
    ...marks,
    JSON.stringify(name),
  ].join('  ')
}

export function addMemberCommands(parent: Command, remote: Remote, connect: () => Promise<Postcard>): void {
  const aboutOne = (name: string, description: string, example = 'Ada'): Command =>
    parent
      .command(name)
      .description(description)
      .argument('<player>', MEMBER_HELP)
      .addHelpText('after', examples(`admin ${name} ${example}`))

  async function find(wanted: string): Promise<{ admin: Admin; id: string }> {
    const client = await connect()
    const { admin } = client
    const all = async (): Promise<{ player: string; name: string }[]> =>
      (await admin.players(wanted).all()).map(({ id, name }) => ({ player: id, name }))
    return { admin, id: await findPlayer(client, wanted, { all }) }
  }

  async function update(wanted: string, change: UpdateMemberBody): Promise<void> {
    const { admin, id } = await find(wanted)
    const member = await admin.updatePlayer(id, change)
    remote.print(member, memberLine(member))
  }

  parent
    .command('players')
    .description('list the players, newest first')
    .argument('[search...]', 'part of a name, in any case and with or without accents')
    .addHelpText('after', examples('admin players', 'admin players zoe'))
    .action(async (words: string[]) => {
      const members = await (await connect()).admin.players(words.join(' ') || undefined).all()
      remote.print(members, members.map(memberLine).join('\n') || 'Nobody was found.')
    })

  aboutOne('player', 'show one player').action(async (wanted: string) => {
    const { admin, id } = await find(wanted)
    const member = await admin.player(id)
    remote.print(member, memberLine(member))
  })

  for (const [name, description, change] of CHANGES)
    aboutOne(name, description).action((wanted) => update(wanted, change))

  aboutOne('rename', 'change a player’s name', 'p_Ab3… Ada')
    .argument('<name...>')
    .action((wanted: string, words: string[]) => update(wanted, { name: words.join(' ') }))

  aboutOne('code', 'make a sign-in link for a player who has lost their account').action(async (wanted: string) => {
    const { admin, id } = await find(wanted)
    const made = await admin.createSignInCode(id)
    remote.print(
      made,
      `${made.url}\nThat link, or the code ${made.code}, signs in one device until ${utcMinute(made.expiresAt)}.`,
    )
  })

  aboutOne('token', 'make a new full token for a player, such as a program')
    .option('--name <name>', 'what the token is called', 'From the operator')
    .action(async (wanted: string, { name }: { name: string }) => {
      const { admin, id } = await find(wanted)
      const made = await admin.createToken(id, name)
      remote.print(made, made.token)
    })
}
