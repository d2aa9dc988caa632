import { type Command, Option } from 'commander'
import type { Delivery, Postcard, Webhook } from '../../client/index.ts'
import { validate } from '../../protocol/validate.ts'
import { createWebhookBodySchema, updateWebhookBodySchema, webhookFormatSchema } from '../../protocol/webhooks.ts'
import { utcMinute } from '../../protocol/wording.ts'
import { examples } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { type Remote, shortId } from '../remote.ts'

function healthOf({ disabledReason, failingSince, pending, nextAttemptAt }: Webhook): string {
  const waiting = pending > 0 ? ` ${pending} waiting.` : ''
  if (disabledReason) return `. DISABLED: ${disabledReason}${waiting}`
  if (failingSince === null) return ''
  return `. FAILING since ${utcMinute(failingSince)}.${waiting}${nextAttemptAt ? ` Next try: ${utcMinute(nextAttemptAt)}.` : ''}`
}

function webhookLine(webhook: Webhook): string {
  const { id, format, url, match, organised } = webhook
  const covered = match ? shortId(match) : organised ? 'the matches that you organise' : 'all matches'
  return `${id}  ${format} to ${url}, for ${covered}${healthOf(webhook)}`
}

function deliveryLine({ id, type, status, attempts }: Delivery): string {
  return `${id}  ${type} ${status}. ${attempts.at(-1)?.error ?? ''}`
}

export function addWebhookCommands(program: Command, remote: Remote): void {
  const ownerOf = async (match?: string): Promise<{ client: Postcard; id?: string }> =>
    match === undefined ? { client: remote.player() } : remote.findAsPlayer(match)

  const group = program
    .command('webhooks')
    .description('be told of your turn')
    .addHelpText('after', examples('webhooks add https://ntfy.example.org/my-topic --format ntfy'))

  group
    .command('list', { isDefault: true })
    .description('list your webhooks')
    .option('--match <match>', 'those of your seat in this match')
    .addHelpText('after', examples('webhooks list', 'webhooks list --match m_Ab3'))
    .action(async ({ match }: { match?: string }) => {
      const { client, id } = await ownerOf(match)
      const webhooks = await client.webhooks.list(id).all()
      remote.print(webhooks, webhooks.map(webhookLine).join('\n') || 'You have no webhooks.')
    })

  group
    .command('add')
    .description('add a webhook')
    .argument('<url>')
    .addOption(new Option('--format <format>').choices(webhookFormatSchema.options))
    .option('--match <match>', 'only for this match')
    .option('--organised', 'for the matches that you organise')
    .option('--events <types>', 'with commas between', (list) => list.split(','))
    .option('--token <token>', 'a bearer token for the receiver, or "Basic …"')
    .option('--mention <id>', 'a Discord or Slack user id to ping on your turns')
    .addHelpText(
      'after',
      examples('webhooks add https://example.org/hook', 'webhooks add https://ntfy.example.org/my-topic --format ntfy'),
    )
    .action(async (url: string, { match, ...flags }: { match?: string }) => {
      const { client, id } = await ownerOf(match)
      const body = validate(createWebhookBodySchema, { url, ...flags, match: id })
      if (!body.ok) throw new CommandError(body.detail, EXIT.usage)
      const webhook = await client.webhooks.create(body.value)
      remote.print(webhook, `${webhookLine(webhook)}\nIts secret, shown only now: ${webhook.secret}`)
    })

  group
    .command('edit')
    .description('change it, and keep its secret and its queue')
    .argument('<id>')
    .option('--url <url>', 'a new address')
    .option('--events <types>', 'with commas between', (list) => list.split(','))
    .option('--token <token>', 'a bearer token for the receiver, "Basic …", or "" for none')
    .option('--mention <id>', 'a Discord or Slack user id to ping on your turns, or "" for nobody')
    .addHelpText('after', examples('webhooks edit w_Xy7… --url https://example.org/new'))
    .action(async (id: string, flags: object) => {
      const changes = Object.entries(flags).map(([name, value]) => [name, value === '' ? null : value])
      if (changes.length === 0) throw new CommandError('Give --url, --events, --token or --mention.', EXIT.usage)
      const body = validate(updateWebhookBodySchema, Object.fromEntries(changes))
      if (!body.ok) throw new CommandError(body.detail, EXIT.usage)
      const webhook = await remote.player().webhooks.update(id, body.value)
      remote.print(webhook, webhookLine(webhook))
    })

  const withId = (name: string, description: string, action: (id: string) => Promise<void>): void => {
    group
      .command(name)
      .description(description)
      .argument('<id>')
      .addHelpText('after', examples(`webhooks ${name} w_Xy7…`))
      .action(action)
  }

  withId('test', 'send it a test', async (id) => {
    const delivery = await remote.player().webhooks.test(id)
    remote.print(delivery, deliveryLine(delivery))
    if (delivery.status !== 'delivered') process.exitCode = EXIT.refused
  })

  withId('log', 'show its latest deliveries', async (id) => {
    const { items } = await remote.player().webhooks.deliveries(id).page()
    remote.print(items, items.map(deliveryLine).join('\n') || 'Nothing has been sent.')
  })

  withId('enable', 'turn it back on, and send what it missed', async (id) => {
    const webhook = await remote.player().webhooks.update(id, { enabled: true })
    remote.print(webhook, webhookLine(webhook))
  })

  withId('remove', 'delete it', async (id) => {
    await remote.player().webhooks.delete(id)
    remote.print({ id }, 'Removed.')
  })
}
