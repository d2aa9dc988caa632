import { useEffect } from 'preact/hooks'
import { isProblem, type Player, Postcard, type SignedUp } from '../../client/index.ts'
import { screenAt } from '../paths.ts'
import { forgetDestination, isSignIn, ownDestination } from './destination.ts'
import { keepTrying } from './keep-trying.ts'
import { notify } from './notices.tsx'
import { path } from './router.ts'
import { readSaved, save } from './saved.ts'
import { createStore } from './store.ts'
import { useWhileActive } from './while-active.ts'

export interface Session {
  token: string | null
  client: Postcard
  /** Null without a token, and until the server has said whose it is. */
  player: Player | null
}

const REFRESH_EVERY = 20_000

/** A refusal may be the first sign that the account has been suspended. */
async function fetchAndNotice(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init)
  if (response.status === 403) readPlayer()
  return response
}

export const anonymous = new Postcard({ url: location.origin, fetch: fetchAndNotice })

function sessionOf(token: string | null, player: Player | null): Session {
  return { token, player, client: token ? anonymous.withToken(token) : anonymous }
}

export const session = createStore(sessionOf(readSaved('token'), null))

/** Why the player has not come. */
export const playerError = createStore<unknown>(null)

/** The read of the account that is under way. Newer word of the account makes its answer worthless. */
let reading: AbortController | null = null

function stopReading(): void {
  reading?.abort()
  reading = null
}

function begin(token: string | null, player: Player | null): Postcard {
  stopReading()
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
  stopReading()
  session.set({ ...session.get(), player })
}

/** Signs out if this error says that the session's token was revoked. */
export function noticeRevocation(error: unknown, client: Postcard): void {
  if (!isProblem(error, 'unauthenticated') || client !== session.get().client) return
  signOut()
  notify('This device was signed out.')
}

export function readPlayer(): void {
  const { token, client } = session.get()
  if (!token || reading) return
  reading = new AbortController()
  const { signal } = reading
  keepTrying(() => client.me(), { signal, onFailure: playerError.set }).then(setPlayer, (error) => {
    if (signal.aborted) return
    stopReading()
    playerError.set(error)
    noticeRevocation(error, client)
  })
}

/** For a screen that shows the account, which another device may change at any time. */
export function useFreshPlayer(): void {
  useEffect(readPlayer, [])
  useWhileActive(readPlayer, REFRESH_EVERY)
}

export function readPlayerOnce(): void {
  if (!session.get().player) readPlayer()
}

/**
 * Whether the page was opened at a match that has yet to come. That request goes first and alone, so that the server
 * checks the token once. The account is read only when it is needed, since most such visits are for one turn.
 */
export const isOpeningMatch = createStore(screenAt(path.get())?.name === 'match')

path.follow(() => {
  isOpeningMatch.set(false)
  readPlayerOnce()
})
if (!isOpeningMatch.get()) readPlayer()
// Otherwise a tab that was opened earlier could sign up again, and overwrite the token that another has saved.
addEventListener('storage', function reloadOnce() {
  if (readSaved('token') === session.get().token) return
  // A sign-in changes several keys, and reloads that overlap can crash the tab in Chromium.
  removeEventListener('storage', reloadOnce)
  const destination = readSaved('token') && isSignIn(location.pathname) && ownDestination()
  if (destination) {
    forgetDestination()
    history.replaceState(null, '', destination)
  }
  location.reload()
})
