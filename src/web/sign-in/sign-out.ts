import { type Email, isProblem, type Postcard, type Token } from '../../client/index.ts'
import { confirmedAddress } from '../email/address.ts'
import { isolate } from '../shell/words.ts'
import { isDevice, labelOf, lastUse } from './token-words.ts'

const LAST_WAY_IN =
  'This device is your last way in: without it, your account and its matches are lost for good. To keep them, cancel, and first add a passkey or another device in Settings.'

export interface SignOutPlan {
  /** How the player could get back in, or that they could not. */
  warning: string
  /** Revokes the device's token. The server keeps a last way in, so that one can only be forgotten. */
  revoke(): Promise<void>
}

/** The server cannot know whether a passkey, a mailbox or a device is still in the player's hands, so each has an "if". */
async function wayBack(client: Postcard, tokens: Token[], email: Email | null): Promise<string | null> {
  const others = tokens.filter((token) => isDevice(token) && !token.current && token.lastUsedAt)
  const devices = others.map((token) => `${isolate(labelOf(token))} (${lastUse(token)})`).join(', ')
  const ways = [
    (await client.passkeys.list().all()).length > 0 && 'your passkey, if you still have it',
    email && !email.failingSince && `a code mailed to ${email.address}, if its mail still reaches you`,
    devices && `a code from one of these devices, if it is still signed in: ${devices}`,
  ].filter(Boolean)
  return ways.length > 0 ? `To get back in, you will need ${ways.join('; or ')}. Otherwise your account is lost.` : null
}

/** Gives null for a token that may not list them: one that is revoked, or is an app's. */
export function tokensOf(client: Postcard): Promise<Token[] | null> {
  return client
    .tokens()
    .all()
    .catch((error) => {
      if (isProblem(error, 'insufficient-scope', 'unauthenticated')) return null
      throw error
    })
}

/** A suspended account may not revoke a token, but the device must still be able to forget it. */
function revokeOwn(client: Postcard): Promise<void> {
  return client.signOut().catch((error) => {
    if (!isProblem(error, 'suspended')) throw error
  })
}

export async function planSignOut(client: Postcard): Promise<SignOutPlan> {
  const tokens = await tokensOf(client)
  if (!tokens) return { warning: 'The token that this device uses stops working.', revoke: () => revokeOwn(client) }
  const email = await confirmedAddress(client)
  const way = await wayBack(client, tokens, email)
  const failing = email?.failingSince ? `Mail to ${email.address} is failing, so it cannot sign you in. ` : ''
  return {
    warning: failing + (way ?? LAST_WAY_IN),
    revoke: () =>
      revokeOwn(client).catch((error) => {
        if (way || !isProblem(error, 'last-token')) throw error
      }),
  }
}
