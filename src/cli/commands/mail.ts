import { type Command, Option } from 'commander'
import { type Email, type NotificationSettings, type Postcard, ProblemError } from '../../client/index.ts'
import { examples } from '../arguments.ts'
import type { Remote } from '../remote.ts'

interface Flags {
  send?: NotificationSettings['mail']
  playByMail?: boolean
  timeZone?: string
  quiet?: string
  remove?: boolean
}

const SENT = { turns: 'at each turn', digest: 'once a day', off: 'never' }

function quietHoursOf(text: string): NotificationSettings['quietHours'] {
  const [from = '', to = ''] = text.split(/\s*[-–]\s*/)
  return text === 'off' ? null : { from, to }
}

async function addressOf(client: Postcard): Promise<Email | null> {
  try {
    return await client.mail.address()
  } catch (error) {
    if (error instanceof ProblemError && error.code === 'not-found') return null
    throw error
  }
}

function addressLines(email: Email | null): string[] {
  if (!email) return ['You have given no address.']
  const { address, confirmed, replacement, failingSince } = email
  const unconfirmed = confirmed ? replacement : address
  return [
    ...(confirmed ? [`Your address is ${address}.`] : []),
    ...(unconfirmed ? [`To confirm ${unconfirmed}, follow the link that it has been sent.`] : []),
    ...(failingSince ? [`Mail has been failing since ${failingSince}.`] : []),
  ]
}

function settingLines({ mail, playByMail, quietHours, timeZone }: NotificationSettings): string[] {
  return [
    `Mail is sent ${SENT[mail]}, and play by mail is ${playByMail ? 'on' : 'off'}.`,
    `Your time zone is ${timeZone}, with ${quietHours ? `quiet from ${quietHours.from} to ${quietHours.to}` : 'no quiet hours'}.`,
  ]
}

export function addMailCommand(program: Command, remote: Remote): void {
  program
    .command('mail')
    .description('show or set how you are told of your turns by mail')
    .argument('[address]', 'a new address, which is sent a link to confirm it')
    .addOption(new Option('--send <when>', 'what is mailed').choices(Object.keys(SENT)))
    .option('--play-by-mail', 'put your hand in each turn’s mail, and take its reply as your moves')
    .option('--no-play-by-mail', 'stop that')
    .option('--time-zone <name>', 'such as Europe/Paris')
    .option('--quiet <hours>', 'such as 22:00-08:00, or off')
    .option('--remove', 'forget your address')
    .addHelpText('after', examples('mail ada@example.org --time-zone Europe/Paris', 'mail --send digest'))
    .action(async (address: string | undefined, { send, playByMail, timeZone, quiet, remove }: Flags) => {
      const client = remote.player()
      const quietHours = quiet === undefined ? undefined : quietHoursOf(quiet)
      const settings = await client.notifications.update({ mail: send, playByMail, timeZone, quietHours })
      if (remove) await client.mail.removeAddress()
      const email = await (address === undefined ? addressOf(client) : client.mail.setAddress(address))
      remote.print({ email, ...settings }, [...addressLines(email), ...settingLines(settings)].join('\n'))
    })
}
