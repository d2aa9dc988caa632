import { type Command, Option } from 'commander'
import type { Scope, Token } from '../../client/index.ts'
import { scopeSchema } from '../../protocol/tokens.ts'
import { isolate } from '../../protocol/wording.ts'
import { examples } from '../arguments.ts'
import { type Remote, shortId } from '../remote.ts'

function tokenLine({ id, name, scope, match, createdAt, lastUsedAt, app, current }: Token): string {
  const facts = [
    scope,
    match && `for ${shortId(match)}`,
    `made ${createdAt.slice(0, 10)}`,
    lastUsedAt && `last used ${lastUsedAt.slice(0, 10)}`,
    app && `by the app "${app}"`,
    current && 'this device',
  ]
  return `${id}  ${isolate(name)}: ${facts.filter(Boolean).join(', ')}`
}

export function addTokenCommands(program: Command, remote: Remote): void {
  const group = program
    .command('tokens')
    .description('list, make and revoke your tokens')
    .addHelpText('after', examples('tokens', 'tokens add "My bot" --scope play'))

  group
    .command('list', { isDefault: true })
    .description('list your tokens')
    .addHelpText('after', examples('tokens list'))
    .action(async () => {
      const tokens = await remote.player().tokens().all()
      remote.print(tokens, tokens.map(tokenLine).join('\n'))
    })

  group
    .command('add')
    .description('make a token, for a bot or another device')
    .argument('<name>', 'for you to tell your tokens apart')
    .addOption(new Option('--scope <scope>', 'what it may do').choices(scopeSchema.options).default('play'))
    .option('--match <match>', 'only for this match')
    .addHelpText('after', examples('tokens add "My bot"', 'tokens add Onlooker --scope read --match m_Ab3'))
    .action(async (name: string, { scope, match }: { scope: Scope; match?: string }) => {
      const { client, id } =
        match === undefined ? { client: remote.player(), id: null } : await remote.findAsPlayer(match)
      const made = await client.createToken({ name, scope, match: id })
      remote.print(made, `${tokenLine(made)}\nThe token, shown only now: ${made.token}`)
    })

  group
    .command('revoke')
    .description('end a token for good')
    .argument('<id>', 'as the list shows it')
    .addHelpText('after', examples('tokens revoke t_Xy7…'))
    .action(async (id: string) => {
      await remote.player().revokeToken(id)
      remote.print({ id }, 'Revoked.')
    })
}
