import type { JSX } from 'preact'
import type { BotLevel, Match, SeatBody } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { AutoForced } from '../shell/auto-forced.tsx'
import { dropFromInbox } from '../shell/inbox.ts'
import { navigate } from '../shell/router.ts'
import type { LiveMatch } from './live-match.ts'

export function SeatSettings({
  live,
  match,
  bots,
}: {
  live: LiveMatch
  match: Match
  bots: BotLevel[]
}): JSX.Element | null {
  const action = useAction()
  const { matches } = live.client
  const { you, id } = match
  if (!you || match.seats[you.seat]?.out) return null
  const change = (settings: SeatBody): void =>
    action.handle(async () => live.show(await matches.updateSeat(id, settings)))()

  const resign = action.handle(
    async () => confirm('Resign this match? That cannot be undone.') && live.show(await matches.resign(id)),
  )

  const leave = action.handle(async () => {
    if (you.seat === match.host && !confirm('You are the host, so leaving cancels the match.')) return
    await matches.leave(id)
    dropFromInbox(id)
    navigate('/')
  })

  return (
    <details class="panel" open={you.autopilot !== null || match.status === 'waiting'}>
      <summary>Your seat</summary>
      <div class="stack">
        <AutoForced checked={you.autoForced} onChange={(autoForced) => change({ autoForced })} />
        <label class="field">
          Who plays
          <select
            value={you.autopilot ?? ''}
            onChange={(event) =>
              change({ autopilot: bots.find((level) => level === event.currentTarget.value) ?? null })
            }
          >
            <option value="">I do</option>
            {bots.map((level) => (
              <option key={level} value={level}>
                The {level} bot, until I say
              </option>
            ))}
          </select>
        </label>
        <p class="muted">
          Have your turns sent to Discord, Slack or ntfy, in <a href="/settings">Settings</a>.
        </p>
        <button type="button" class="danger" onClick={match.status === 'waiting' ? leave : resign}>
          {match.status === 'waiting' ? 'Leave the match' : 'Resign'}
        </button>
        <Failure of={action} />
      </div>
    </details>
  )
}
