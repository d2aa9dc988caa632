import type { JSX } from 'preact'

interface PlayerNameProps {
  /** The player's id. Without one, as for a bot or a deleted account, the name leads nowhere. */
  player?: string | null
  name: string
}

/** A name that leads to its player's page. It is isolated, so one written right to left cannot turn its sentence round. */
export function PlayerName({ player, name }: PlayerNameProps): JSX.Element {
  const isolated = <bdi>{name}</bdi>
  return player ? (
    <a class="player-name" href={`/p/${player}`}>
      {isolated}
    </a>
  ) : (
    isolated
  )
}
