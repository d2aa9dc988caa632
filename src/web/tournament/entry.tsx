import type { JSX } from 'preact'
import { Failure, useAction } from '../shell/action.tsx'
import { useNewcomer } from '../shell/newcomer.tsx'
import { notify } from '../shell/notices.tsx'
import { useOnward } from '../shell/onward.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import type { TournamentProps } from './use-tournament.ts'

export function Join({ tournament, invite, refresh }: TournamentProps): JSX.Element {
  const newcomer = useNewcomer()
  const action = useAction()
  const join = action.handle(async () => {
    await (await newcomer.client()).tournaments.join(tournament.id, { invite })
    await refresh()
    notify('You have joined.')
  })
  return (
    <form class="panel stack" aria-label="Join" onSubmit={join}>
      <p>Once it starts, your matches are dealt by themselves, and their clocks run.</p>
      {newcomer.fields}
      <button type="submit" class="primary">
        Join the tournament
      </button>
      <Failure of={action} />
      {newcomer.fields && (
        <p class="muted">
          If you have played here before, <a href="/sign-in">sign in</a> first.
        </p>
      )}
    </form>
  )
}

export function Leave({ tournament: { id, status, organiser }, refresh }: TournamentProps): JSX.Element {
  const { client, player } = useStore(session)
  const action = useAction()
  const goOn = useOnward()
  const leave = action.handle(async () => {
    // It may have started since the page last looked.
    const hasStarted = status !== 'waiting' || (await client.tournaments.get(id)).status !== 'waiting'
    if (hasStarted && !confirm('Leave for good? Your running matches are resigned, and your results stay.')) return
    await client.tournaments.leave(id)
    notify('You have left the tournament.')
    if (hasStarted || organiser.player === player?.id) await refresh()
    else goOn('/')
  })
  return (
    <>
      <button type="button" class="danger" onClick={leave}>
        Leave the tournament
      </button>
      <Failure of={action} />
    </>
  )
}
