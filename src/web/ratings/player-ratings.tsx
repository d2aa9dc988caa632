import type { JSX } from 'preact'
import type { GameInfo, RatedPlayer, Rating } from '../../client/index.ts'
import { Fetching, useFetched } from '../shell/fetched.tsx'
import { games } from '../shell/games.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { Chart } from './chart.tsx'
import { describeRating, describeReliability, ratedMatches } from './words.ts'

const MATCHES_DRAWN = 200

function GameRating({ player, game, rating }: { player: string; game: GameInfo; rating: Rating }): JSX.Element {
  const { client } = useStore(session)
  const history = useFetched(() => client.ratings.history(player, game.id).page({ limit: MATCHES_DRAWN }), [client])
  return (
    <>
      <h3>
        {game.name}: {describeRating(rating)}
      </h3>
      <p class="muted">
        After {ratedMatches(rating.played)}.{' '}
        {rating.provisional && 'It is provisional: too little is known yet for a place on the leaderboard. '}
        <a href={`/leaderboard/${game.id}`}>{game.name} leaderboard</a>
      </p>
      <Fetching of={history} what="the past ratings" />
      {history.value && <Chart points={history.value.items} isWhole={history.value.next === null} />}
    </>
  )
}

export function PlayerRatings({ player: { id, ratings, reliability } }: { player: RatedPlayer }): JSX.Element {
  return (
    <section class="panel stack" aria-label="Ratings">
      <h2>Ratings</h2>
      {reliability.turns > 0 && <p>Lately, {describeReliability(reliability)}.</p>}
      {Object.keys(ratings).length === 0 && <p class="muted">No rated match has been finished yet.</p>}
      {useStore(games).map((game) => {
        const rating = ratings[game.id]
        return rating && <GameRating key={game.id} player={id} game={game} rating={rating} />
      })}
    </section>
  )
}
