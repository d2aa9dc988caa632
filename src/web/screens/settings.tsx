import type { JSX } from 'preact'
import { useState } from 'preact/hooks'
import type { Player, Postcard } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { navigate } from '../shell/router.ts'
import { session, setPlayer, signOut } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { localTime } from '../shell/words.ts'
import { Access } from './access.tsx'
import { Entry, Panel } from './fields.tsx'
import { Notifications } from './notifications.tsx'

interface AccountProps {
  client: Postcard
  player: Player
}

function Name({ client, player }: AccountProps): JSX.Element {
  const [name, setName] = useState(player.name)
  const action = useAction()
  const rename = action.handle(async () => {
    setPlayer(await client.updateMe({ name }))
    notify('Your name is saved.')
  })
  return (
    <form class="panel stack" onSubmit={rename}>
      <div class="row end">
        <Entry label="Your name" required value={name} onChange={setName} />
        <button type="submit">Save</button>
      </div>
      <Failure of={action} />
    </form>
  )
}

function Vacation({ client, player: { awayUntil } }: AccountProps): JSX.Element {
  const [lastDay, setLastDay] = useState('')
  const action = useAction()
  const toggle = action.handle(async () => {
    const until = awayUntil ? null : new Date(`${lastDay}T23:59`)
    if (until && until < new Date()) throw new Error('That day has passed. Choose today or a later one.')
    setPlayer(await client.updateMe({ awayUntil: until?.toISOString() ?? null }))
  })
  return (
    <Panel title="Vacation">
      <p>Your clocks stop while you are away, for as long as each match allows: usually 14 days in all.</p>
      <form class="row end" onSubmit={toggle}>
        {awayUntil ? (
          <p class="grow secret" role="status">
            You are away until {localTime(awayUntil)}.
          </p>
        ) : (
          <Entry label="Last day away" type="date" required value={lastDay} onChange={setLastDay} />
        )}
        <button type="submit">{awayUntil ? 'I am back' : 'Stop my clocks'}</button>
      </form>
      <Failure of={action} />
    </Panel>
  )
}

function Leaving({ client }: { client: Postcard }): JSX.Element {
  const action = useAction()
  function leave(): void {
    signOut()
    navigate('/')
  }
  const confirmSignOut = (): unknown =>
    confirm('Sign out? Without a sign-in link or another signed-in device, you cannot get back in.') && leave()
  const deleteAccount = action.handle(async () => {
    if (!confirm('Delete your account, and resign all your matches? That cannot be undone.')) return
    await client.deleteMe()
    leave()
    notify('Your account is deleted.')
  })
  return (
    <Panel title="Leaving">
      <p>Save a sign-in link before you sign out. Deleting your account resigns all your matches.</p>
      <div class="row">
        <button type="button" onClick={confirmSignOut}>
          Sign out
        </button>
        <button type="button" class="danger" onClick={deleteAccount}>
          Delete account
        </button>
      </div>
      <Failure of={action} />
    </Panel>
  )
}

export function SettingsScreen(): JSX.Element {
  const { token, client, player } = useStore(session)
  return (
    <div class="page settings">
      <h1>Settings</h1>
      {!token && (
        <p>
          <a href="/sign-in">Sign in</a> or <a href="/">start a game</a> first.
        </p>
      )}
      {token && !player && <p class="muted">Fetching your account…</p>}
      {player && (
        <>
          <Name client={client} player={player} />
          <Notifications client={client} />
          <Vacation client={client} player={player} />
          <Access client={client} />
          <Leaving client={client} />
        </>
      )}
    </div>
  )
}
