import { isProblem, type Player, Postcard, type SignedUp } from '../../client/index.ts'
import { keepTrying } from './keep-trying.ts'
import { notify } from './notices.tsx'
import { readSaved, save } from './saved.ts'
import { createStore } from './store.ts'

export interface Session {
  token: string | null
  client: Postcard
  /** Null without a token, and until the server has said whose it is. */
  player: Player | null
}

export const anonymous = new Postcard({ url: location.origin })

function sessionOf(token: string | null, player: Player | null): Session {
  return { token, player, client: token ? anonymous.withToken(token) : anonymous }
}

export const session = createStore(sessionOf(readSaved('token'), null))

/** Why the player has not come. */
export const playerError = createStore<unknown>(null)

function begin(token: string | null, player: Player | null): Postcard {
  save('token', token)
  session.set(sessionOf(token, player))
  return session.get().client
}

/** Gives the signed-in client. */
export async function signUp(name: string, signupCode?: string): Promise<Postcard> {
  const { token, player } = await anonymous.signUp(name, signupCode)
  return begin(token, player)
}

export function signIn({ token, player }: SignedUp): void {
  begin(token, player)
}

export function signOut(): void {
  begin(null, null)
}

export function setPlayer(player: Player): void {
  session.set({ ...session.get(), player })
}

/** Signs out if this error says that the session's token was revoked. */
export function noticeRevocation(error: unknown, client: Postcard): void {
  if (!isProblem(error, 'unauthenticated') || client !== session.get().client) return
  signOut()
  notify('This device was signed out.')
}

const { token, client } = session.get()
if (token)
  keepTrying(() => client.me(), { onFailure: playerError.set }).then(
    (player) => client === session.get().client && setPlayer(player),
    (error) => {
      playerError.set(error)
      noticeRevocation(error, client)
    },
  )
// Otherwise a tab that was opened earlier could sign up again, and overwrite the token that another has saved.
addEventListener('storage', function reloadOnce() {
  if (readSaved('token') === session.get().token) return
  // A sign-in changes several keys, and reloads that overlap can crash the tab in Chromium.
  removeEventListener('storage', reloadOnce)
  location.reload()
})
