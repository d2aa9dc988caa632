import type { JSX } from 'preact'
import type { MatchSummary } from '../../client/index.ts'

/** From a match's screen to its tournament. A visitor who came by the tournament's code needs it to go back. */
export function TournamentLink({ id, title, round }: NonNullable<MatchSummary['tournament']>): JSX.Element {
  const code = location.hash.startsWith('#watch-') ? '' : location.hash
  return (
    <>
      Round {round} of the tournament{' '}
      <a href={`/t/${id}${code}`}>
        <bdi>{title}</bdi>
      </a>
      .
    </>
  )
}
