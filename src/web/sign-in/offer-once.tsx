import type { FunctionComponent, JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Match } from '../../client/index.ts'
import { readSaved } from '../shell/saved.ts'
import { passkeyObstacle } from './passkey-support.ts'

/** Offers a passkey when a player first sits down with another person. Its code is fetched only then. */
export function OfferPasskeyOnce({ match: { you, seats, result } }: { match: Match }): JSX.Element | null {
  const [Offer, setOffer] = useState<FunctionComponent<{ player: string }> | null>(null)
  const people = seats.filter(({ kind }) => kind === 'player')
  const player = !result && people.length > 1 && people.find(({ seat }) => seat === you?.seat)?.player

  useEffect(() => {
    if (!player || readSaved('passkey-offered') === player || passkeyObstacle()) return
    // Not by `lazy`, which loads the page again if it fails: the offer can wait for another visit.
    import('./passkey-offer.tsx').then(
      ({ PasskeyOffer }) => setOffer(() => PasskeyOffer),
      () => {},
    )
  }, [player])

  return Offer && player ? <Offer player={player} /> : null
}
