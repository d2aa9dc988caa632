import type { ComponentChildren, JSX } from 'preact'
import type { Seat } from '../../client/index.ts'
import { Bank } from './bank.tsx'
import type { Scene } from './board.ts'
import { shownNames } from './names.ts'

interface SeatsProps {
  scene: Scene
  counts?: number[]
  /** By seat, in place of a count and a score. */
  notes?: ComponentChildren[]
  scores?: string[]
  dealer?: number
}

export function isAway({ awayUntil, out }: Seat): boolean {
  return !out && awayUntil !== null && Date.parse(awayUntil) > Date.now()
}

/** Names that begin alike differ at the end, so the last word gets a line of its own before anything is clipped. */
export function Name({ name }: { name: string }): JSX.Element {
  const [, first = name, last] = /^(.+?) (\(seat \d+\)|\S+)$/.exec(name) ?? []
  return (
    <bdi class="long-name">
      <span>{first}</span> {last && <span>{last}</span>}
    </bdi>
  )
}

function noteOn(holder: Seat, viewer: Scene['viewer']): string | null {
  if (holder.out) return 'out'
  if (holder.seat === viewer) return 'you'
  if (holder.botAccount) return 'bot'
  return isAway(holder) ? 'away' : null
}

export function Seats({ scene, counts, notes, scores, dealer }: SeatsProps): JSX.Element {
  const names = shownNames(scene.seats)
  return (
    <ul class={`plain-list places of-${scene.seats.length}`} aria-label="Players">
      {scene.seats.map((holder, seat) => {
        const isToMove = scene.turn === seat
        const note = noteOn(holder, scene.viewer)
        const name = <Name name={names[seat] ?? ''} />
        return (
          <li key={seat} class={holder.out ? 'place out' : 'place'} aria-current={isToMove}>
            <span title={names[seat]}>
              {holder.player && seat !== scene.viewer ? (
                <a class="player-name" href={`/p/${holder.player}`}>
                  {name}
                </a>
              ) : (
                name
              )}
              {note && <i>{note}</i>}
              {isToMove && <span class="unseen">to move</span>}
            </span>
            <span>
              {counts && (
                <span class="card-count">
                  {counts[seat]}
                  <span class="unseen"> in hand</span>
                </span>
              )}
              {notes?.[seat] && <span class="place-note">{notes[seat]}</span>}
              {scores && <span class="place-score">{scores[seat]}</span>}
              {scene.banks && holder.kind === 'player' && !holder.out && <Bank match={scene.banks} seat={seat} />}
            </span>
            {seat === dealer && (
              <span class="dealer" role="img" aria-label="Dealer" title="Dealer">
                D
              </span>
            )}
          </li>
        )
      })}
    </ul>
  )
}
