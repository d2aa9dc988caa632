import type { JSX } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { inbox, inboxStaleSince } from '../shell/inbox.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { knownPlayers, learnOf } from './known-players.ts'
import { describeRating, describeReliability } from './words.ts'

/** A player's rating and reliability, to follow their name. They are asked for once the name is on the screen. */
export function Repute({ player, game }: { player: string; game: string }): JSX.Element {
  const { token, client } = useStore(session)
  const items = useStore(inbox)
  const isLive = useStore(inboxStaleSince) === null
  const known = useStore(knownPlayers).find(({ id }) => id === player)
  const place = useRef<HTMLSpanElement>(null)
  // Looking a player up takes a token, which whoever has an inbox has.
  const mayAsk = items !== null && isLive
  const after = items?.find(
    ({ ratingChanges, seats }) => ratingChanges && seats.some((seat) => seat.player === player),
  )?.id

  useEffect(() => {
    if (!mayAsk || !place.current) return
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) void learnOf(client, player, after)
    })
    watcher.observe(place.current)
    return () => watcher.disconnect()
  }, [client, player, after, mayAsk])

  const rating = known?.ratings[game]
  const facts = [rating && describeRating(rating), known?.reliability.turns && describeReliability(known.reliability)]
  const words = token && facts.filter(Boolean).join(', ')
  return (
    <span ref={place} class="repute">
      {words && ` (${words})`}
    </span>
  )
}
