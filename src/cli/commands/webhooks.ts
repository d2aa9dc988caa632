import { type Command, Option } from 'commander'
import type { Delivery, Postcard, Webhook } from '../../client/index.ts'
import { validate } from '../../protocol/validate.ts'
import { createWebhookBodySchema, webhookFormatSchema } from '../../protocol/webhooks.ts'
import { examples } from '../arguments.ts'
import { CommandError, EXIT } from '../command-error.ts'
import { type Remote, shortId } from '../remote.ts'

function webhookLine({ id, format, url, match, disabledReason }: Webhook): string {
  return `${id}  ${format} to ${url}, for ${match ? shortId(match) : 'all matches'}${disabledReason ? `. DISABLED: ${disabledReason}` : ''}`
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
    .option('--events <types>', 'with commas between', (list) => list.split(','))
    .option('--token <token>', 'a bearer token for the receiver')
    .action(async (url: string, { match, ...flags }: { match?: string }) => {
      const { client, id } = await ownerOf(match)
      const body = validate(createWebhookBodySchema, { url, ...flags, match: id })
      if (!body.ok) throw new CommandError(body.detail, EXIT.usage)
      const webhook = await client.webhooks.create(body.value)
      remote.print(webhook, `${webhookLine(webhook)}\nIts secret, shown only now: ${webhook.secret}`)
    })

  const withId = (name: string, description: string, action: (id: string) => Promise<void>): void => {
    group.command(name).description(description).argument('<id>').action(action)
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
