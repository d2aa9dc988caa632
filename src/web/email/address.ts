import { type Email, isProblem, type Postcard } from '../../client/index.ts'

/** Null if the player has given none, or this token may not know it. */
export function ownAddress({ mail }: Postcard): Promise<Email | null> {
  return mail.address().catch((error) => {
    if (isProblem(error, 'not-found', 'insufficient-scope')) return null
    throw error
  })
}

/** The player's confirmed address, if this server still sends mail. */
export async function confirmedAddress(client: Postcard): Promise<Email | null> {
  const email = (await client.server()).mail ? await ownAddress(client) : null
  return email?.confirmed ? email : null
}
