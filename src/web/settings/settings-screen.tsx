import type { FunctionComponent, JSX } from 'preact'
import { Fetching } from '../shell/fetched.tsx'
import { playerError, session, useFreshPlayer } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { ChatServices } from './chat-services.tsx'
import { DevicesAndApps } from './devices-and-apps.tsx'
import { Invitations } from './invitations.tsx'
import { Leaving } from './leaving.tsx'
import { Mail } from './mail.tsx'
import { Name } from './name.tsx'
import { Passkeys } from './passkeys.tsx'
import { PushDevices } from './push-devices.tsx'
import { QuietHours } from './quiet-hours.tsx'
import type { SectionProps } from './section.ts'
import { Vacation } from './vacation.tsx'
import { YourData } from './your-data.tsx'

const SECTIONS: FunctionComponent<SectionProps>[] = [
  Name,
  // Hearing of a turn
  PushDevices,
  Mail,
  ChatServices,
  QuietHours,
  // Playing
  Invitations,
  Vacation,
  // The account
  Passkeys,
  DevicesAndApps,
  YourData,
  Leaving,
]

export function SettingsScreen(): JSX.Element {
  const { token, client, player } = useStore(session)
  const error = useStore(playerError)
  useFreshPlayer()
  return (
    <div class="page settings">
      <h1>Settings</h1>
      {!token && (
        <p>
          <a href="/sign-in">Sign in</a> or <a href="/">start a game</a> first.
        </p>
      )}
      {token && !player && <Fetching of={{ value: player, error }} what="your account" />}
      {player && SECTIONS.map((Section, index) => <Section key={index} client={client} player={player} />)}
    </div>
  )
}
