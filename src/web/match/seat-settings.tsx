import type { JSX } from 'preact'
import type { BotLevel, SeatBody } from '../../client/index.ts'
import { Sheet } from '../boards/sheet.tsx'
import { Failure, useAction } from '../shell/action.tsx'
import { AutoForced } from '../shell/auto-forced.tsx'
import { dropFromInbox } from '../shell/inbox.ts'
import { useOnward } from '../shell/onward.ts'
import type { MatchProps } from './live-match.ts'
import { useIsHost } from './waiting/host.ts'

export function SeatSettings({ live, match, bots }: MatchProps & { bots: BotLevel[] }): JSX.Element | null {
  const action = useAction()
  const goOn = useOnward()
  const { matches } = live.client
  const { you, id } = match
  const isHost = useIsHost(match)
  if (!you || match.seats[you.seat]?.out || match.seats[you.seat]?.kind === 'reserved') return null
  const isWaiting = match.status === 'waiting'
  const change = (settings: SeatBody): void =>
    action.handle(async () => live.show(await matches.updateSeat(id, settings)))()

  // What comes of these two is shown by the board, at the top of the page.
  const startAutopilot = (autopilot: BotLevel): (() => void) =>
    action.handle(async () => {
      live.show(await matches.updateSeat(id, { autopilot }))
      scrollTo(0, 0)
    })

  const resign = action.handle(async () => {
    if (!confirm('Resign this match? That cannot be undone.')) return
    live.show(await matches.resign(id))
    scrollTo(0, 0)
  })

  const leave = action.handle(async () => {
    await matches.leave(id)
    dropFromInbox(id)
    goOn('/')
  })

  return (
    <details class="panel" open={isWaiting}>
      <summary>Your seat</summary>
      <div class="stack">
        <AutoForced game={match.game} checked={you.autoForced} onChange={(autoForced) => change({ autoForced })} />
        {you.autopilot && (
          <button type="button" onClick={() => change({ autopilot: null })}>
            Turn autopilot off
          </button>
        )}
        {!you.autopilot && !match.rated && !match.tournament && (
          <Sheet kind="" opener="Autopilot…" title="Let a bot play for you?" closer="Cancel" disabled={action.busy}>
            <p>It plays each of your turns at once, until you take over. Its moves cannot be taken back.</p>
            {bots.map((level) => (
              <button key={level} type="button" onClick={startAutopilot(level)}>
                Let the {level} bot play
              </button>
            ))}
          </Sheet>
        )}
        <p class="muted">
          Have your turns sent to Discord, Slack or ntfy, in <a href="/settings">Settings</a>.
        </p>
        {!(isWaiting && isHost) && (
          <button type="button" class="danger" onClick={isWaiting ? leave : resign}>
            {isWaiting ? 'Leave the match' : 'Resign'}
          </button>
        )}
        <Failure of={action} />
      </div>
    </details>
  )
}
