import { useEffect } from 'preact/hooks'
import type { Match } from '../../../client/index.ts'
import { keepTrying } from '../../shell/keep-trying.ts'
import type { LiveMatch } from '../live-match.ts'

/** Tells the server that the chat is read through `seq`, once `end`, the end of its last message, is on the screen. */
export function useReadMark(live: LiveMatch, seq: number | undefined, end: { current: HTMLElement | null }): void {
  useEffect(() => {
    if (seq === undefined || !end.current) return
    const stop = new AbortController()
    const { signal } = stop
    const mark = (): Promise<Match> => live.client.matches.updateSeat(live.id, { readThrough: seq })
    // An observer reports as the page is drawn, so it says nothing in a hidden tab.
    const observer = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      // A token that may only read cannot keep the mark, which is no reason to trouble its holder.
      keepTrying(mark, { signal }).then(
        (match) => live.show(match),
        () => {},
      )
    })
    observer.observe(end.current)
    return () => {
      observer.disconnect()
      stop.abort()
    }
  }, [live, seq])
}
