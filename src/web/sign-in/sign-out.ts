import { isProblem, type Postcard, type Token } from '../../client/index.ts'
import { usableAddress } from '../email/address.ts'
import { isDevice, labelOf, lastUse } from './token-words.ts'

const LAST_WAY_IN =
  'This device is your last way in: without it, your account and its matches are lost for good. To keep them, cancel, and first add a passkey or another device in Settings.'

export interface SignOutPlan {
  /** How the player could get back in, or that they could not. */
  warning: string
  /** Revokes the device's token. The server keeps a last way in, so that one can only be forgotten. */
  revoke(): Promise<void>
}

async function wayBack(client: Postcard, tokens: Token[]): Promise<string | null> {
  if ((await client.passkeys.list().all()).length > 0) return 'Your passkey will bring you back.'
  const email = await usableAddress(client)
  if (email) return `A code mailed to ${email.address} will bring you back.`
  const others = tokens.filter((token) => isDevice(token) && !token.current && token.lastUsedAt)
  if (others.length === 0) return null
  const devices = others.map((token) => `${labelOf(token)} (${lastUse(token)})`).join(', ')
  return `You have no passkey, so the only way back is a code from a device that is still signed in: ${devices}.`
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

export async function planSignOut(client: Postcard): Promise<SignOutPlan> {
  const tokens = await tokensOf(client)
  if (!tokens) return { warning: 'The token that this device uses stops working.', revoke: () => client.signOut() }
  const way = await wayBack(client, tokens)
  // Version 1.0.0 gave every device that opened a link the link's own token.
  const isShared = tokens.some(({ current, name }) => current && name === 'Sign-in link')
  const shared = isShared ? ' The sign-in link that this device came by stops working, wherever it was used.' : ''
  return {
    warning: way ? way + shared : LAST_WAY_IN,
    revoke: () =>
      client.signOut().catch((error) => {
        if (way || !isProblem(error, 'last-token')) throw error
      }),
  }
}
