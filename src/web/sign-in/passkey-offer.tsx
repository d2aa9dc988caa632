import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { Failure, useAction } from '../shell/action.tsx'
import { notify } from '../shell/notices.tsx'
import { save } from '../shell/saved.ts'
import { session } from '../shell/session.ts'
import { useStore } from '../shell/store.ts'
import { addPasskey } from './passkeys.ts'

export function PasskeyOffer({ player }: { player: string }): JSX.Element | null {
  const { client } = useStore(session)
  const [isOpen, setOpen] = useState(false)
  const action = useAction()
  const markOffered = (): void => save('passkey-offered', player)

  useEffect(() => {
    client.passkeys
      .list()
      .all()
      .then(
        (passkeys) => {
          setOpen(passkeys.length === 0)
          // In a tab that nobody is looking at, nothing has been offered yet.
          if (passkeys.length > 0 || !document.hidden) markOffered()
        },
        () => {},
      )
  }, [client])

  function close(words: string): void {
    markOffered()
    setOpen(false)
    notify(words)
  }
  const add = action.handle(async () => {
    await addPasskey(client)
    close('Your passkey is saved.')
  })

  if (!isOpen) return null
  return (
    <section class="panel stack" aria-labelledby="passkey-offer">
      <h2 id="passkey-offer">Keep your seat</h2>
      <p>A browser can forget you after a quiet week. A passkey brings you back, with no password.</p>
      <p class="row">
        <button type="button" class="primary" onClick={add}>
          Add a passkey
        </button>
        <button type="button" onClick={() => close('You can add a passkey later, in Settings.')}>
          No thanks
        </button>
      </p>
      <Failure of={action} />
    </section>
  )
}
