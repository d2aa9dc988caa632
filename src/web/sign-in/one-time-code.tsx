import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Postcard, SignInCode, Token } from '../../client/index.ts'
import { Failure, useAction } from '../shell/action.tsx'
import { CopyField } from '../shell/copy-field.tsx'
import { notify } from '../shell/notices.tsx'
import { QrCode } from './qr-code.tsx'

const GOOD_FOR = 10 * 60_000
const LOOK_EVERY = 3000

interface Shown extends SignInCode {
  /** The player's tokens before it was made. */
  earlier: Token[]
  /** By this device's clock, which may not agree with the server's. */
  shownAt: number
}

interface OneTimeCodeProps {
  client: Postcard
  /** It is for an app on this same device, which cannot scan it. */
  isForHere?: boolean
  onUsed?(): unknown
}

/** Makes a code for another device, and shows it until it is used or out of date. */
export function OneTimeCode({ client, isForHere, onUsed }: OneTimeCodeProps): JSX.Element {
  const [shown, setShown] = useState<Shown | null>(null)
  const action = useAction()
  const make = action.handle(async () => {
    const earlier = await client.tokens().all()
    setShown({ ...(await client.signIn.createCode()), earlier, shownAt: Date.now() })
  })

  useEffect(() => {
    if (!shown) return
    let isShown = true
    let timer = 0
    const isNew = ({ id, fromSignIn }: Token): boolean => fromSignIn && !shown.earlier.some((old) => old.id === id)
    const look = async (): Promise<void> => {
      const tokens = document.hidden
        ? []
        : await client
            .tokens()
            .all()
            .catch(() => [])
      const arrived = tokens.find(isNew)
      if (!isShown) return
      if (!arrived && Date.now() - shown.shownAt < GOOD_FOR) {
        timer = setTimeout(look, LOOK_EVERY)
        return
      }
      setShown(null)
      notify(arrived ? `${arrived.name} is signed in.` : 'Your code has run out.')
      if (arrived) onUsed?.()
    }
    timer = setTimeout(look, LOOK_EVERY)
    return () => {
      isShown = false
      clearTimeout(timer)
    }
  }, [shown])

  return (
    <>
      {shown && (
        <div class="stack secret" role="status">
          {!isForHere && (
            <>
              <p>
                Scan this with the other device, or open <strong>{location.host}/sign-in</strong> there and type the
                code.
              </p>
              <QrCode text={`${location.origin}/sign-in#${shown.code}`} label="The code, to scan" />
            </>
          )}
          <div class="one-time-code">
            <CopyField label="Your code" value={shown.code} />
          </div>
          <p class="muted">It works once, for 10 minutes. Whoever uses it has your account, so give it to nobody.</p>
        </div>
      )}
      <button type="button" onClick={make}>
        {shown ? 'Get a new code' : isForHere ? 'Get a sign-in code' : 'Sign in another device'}
      </button>
      <Failure of={action} />
    </>
  )
}
