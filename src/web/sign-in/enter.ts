import { isProblem, parseSignIn, type SignedUp } from '../../client/index.ts'
import { forgetDestination, isForApp, latestDestination, ownDestination } from '../shell/destination.ts'
import { notify } from '../shell/notices.tsx'
import { navigate } from '../shell/router.ts'
import { anonymous, session, signIn } from '../shell/session.ts'
import { isolate } from '../shell/words.ts'
import { deviceName } from './device-name.ts'
import { planSignOut, tokensOf } from './sign-out.ts'

/** `isOwn` says that the token was made for this device, and so is no use to anyone if it is not kept. */
type Arrival = SignedUp & { isOwn: boolean }

/** A pasted token may be in use elsewhere, so the device gets one of its own, which it can revoke alone. */
async function arriveByToken(token: string): Promise<Arrival> {
  const client = anonymous.withToken(token)
  try {
    const { code } = await client.signIn.createCode()
    return { ...(await anonymous.signIn.withCode(code, deviceName())), isOwn: true }
  } catch (error) {
    if (isProblem(error, 'insufficient-scope')) return { token, player: await client.me(), isOwn: false }
    if (!isProblem(error, 'unauthenticated')) throw error
    throw new Error('That token does not work. It may be cut short, or revoked.')
  }
}

async function whoIsHere(): Promise<SignedUp['player'] | null> {
  const { token, client } = session.get()
  if (!token) return null
  return client.me().catch((error) => {
    if (isProblem(error, 'unauthenticated')) return null
    throw error
  })
}

/** Leaves the sign-in screen for wherever the player was going. */
function goOnAs(name: string): void {
  const [own, latest] = [ownDestination(), latestDestination()]
  const isAppElsewhere = !own && isForApp(latest)
  forgetDestination()
  navigate(isAppElsewhere ? '/' : (own ?? latest ?? '/'), 'replace')
  notify(`You are signed in as ${isolate(name)}.${isAppElsewhere ? ' To let the app in, go back to its tab.' : ''}`)
}

/** Signs this device in. One that has an account already keeps it, unless the player agrees to the change. */
export async function enter({ token, player, isOwn }: Arrival): Promise<void> {
  const { client } = session.get()
  const discard = async (): Promise<unknown> => isOwn && anonymous.withToken(token).signOut()
  const here = await whoIsHere()
  if (here && here.id !== player.id) {
    const plan = await planSignOut(client)
    const [next, former] = [isolate(player.name), isolate(here.name)]
    const question = `Sign in as ${next}, in place of ${former}? That signs ${former} out. ${plan.warning}`
    if (!confirm(question)) return void (await discard())
    await plan.revoke()
  }
  // The token that is here has the device's drafts and its push subscription, so it stays if it can do everything.
  if (here?.id === player.id && (await tokensOf(client))) await discard()
  else signIn({ token, player })
  goOnAs(player.name)
}

/** Takes a code, its link, or a token. */
export async function enterWith(text: string): Promise<void> {
  const given = parseSignIn(text)
  if (!given) throw new Error('That does not work as a code, which has 12 letters and digits, such as 7KQ2-M9XD-4TWB.')
  if (given.kind === 'token') return enter(await arriveByToken(given.secret))
  return enter({ ...(await anonymous.signIn.withCode(given.secret, deviceName())), isOwn: true })
}
