import type { Problem, ServerInfo } from '../../client/index.ts'
import { readAddress } from '../../protocol/networks.ts'
import { type Answer, ask } from './ask.ts'
import { ok, unchecked, type Verdict, wrong } from './finding.ts'

const OAUTH_METADATA = '/.well-known/oauth-authorization-server'
const PASS_EVERYTHING = 'Have the proxy pass every path and method to Postcard, from the root of the host.'

export const TOO_OLD = unchecked('This server is too old to say.', 'Upgrade it.')

export function isThisMachine(origin: string): boolean {
  const { hostname } = new URL(origin)
  return /(^|\.)localhost$/.test(hostname) || readAddress(hostname)?.range() === 'loopback'
}

/** Whether players come by this address. On loopback they do not, unless a proxy shows itself. */
export function isFrontDoor(origin: string, { headers }: Answer): boolean {
  return !isThisMachine(origin) || headers.has('server') || headers.has('via')
}

export function judgeHealth({ status, headers, text, isPostcards }: Answer): Verdict {
  if (isPostcards && status === 200) return ok('It answers, its settings are sound, and its storage takes writes.')
  if (isPostcards) {
    const problem: Problem = JSON.parse(text)
    return wrong(`It answers ${status}: ${problem.detail}`, 'Mend that first. The server’s log may say more.')
  }
  const location = headers.get('location')
  if (location) return wrong(`This address redirects to ${location}.`, 'Check the address that players end up at.')
  const detail = `Something answers ${status} here, and it is not Postcard.`
  if (status >= 500) return wrong(detail, 'A proxy may not reach the server. Start it, and compare their ports.')
  if (status === 401 || status === 403)
    return wrong(detail, 'Take away the password or the firewall rule in front. For a private server, set SIGNUP_CODE.')
  return wrong(detail, PASS_EVERYTHING)
}

export function checkHttps(origin: string): Verdict {
  if (origin.startsWith('https:')) return ok('Its certificate is good.')
  if (isThisMachine(origin))
    return unchecked('This is plain HTTP on this machine.', 'Check the address that players use.')
  return wrong(
    'This is plain HTTP: tokens travel in the clear, and browsers offer neither push nor passkeys.',
    'Put a proxy with TLS in front. The package’s deploy folder has nginx’s and Caddy’s configurations.',
  )
}

/** Tells, before there is an account, whether one could be used and deleted. */
export async function checkRequests(origin: string): Promise<Verdict> {
  for (const [method, path] of Object.entries({ PUT: '/v1/me/email', PATCH: '/v1/me', DELETE: '/v1/me' })) {
    const { status, isPostcards } = await ask(origin + path, { method })
    if (!isPostcards) return wrong(`A ${method} is answered ${status} before it reaches Postcard.`, PASS_EVERYTHING)
  }
  const { status } = await ask(`${origin}/v1/games?fresh=${Date.now()}`, { headers: { authorization: 'Bearer none' } })
  if (status === 200)
    return wrong(
      'The Authorization header does not reach Postcard, so nobody can sign in.',
      'Have the proxy pass it on.',
    )
  return ok('Every method reaches Postcard, and so do tokens.')
}

export async function checkPages(origin: string): Promise<Verdict> {
  const page = await ask(`${origin}/`)
  const [, script] = /<script[^>]* src="(\/[^"]+)"/.exec(page.text) ?? []
  if (page.status !== 200 || !script)
    return wrong(`The front page (${page.status}) is not the web table.`, PASS_EVERYTHING)
  for (const [path, type] of Object.entries({ [script]: 'javascript', [OAUTH_METADATA]: 'json' })) {
    const { status, headers } = await ask(origin + path)
    if (status !== 200 || !headers.get('content-type')?.includes(type))
      return wrong(`${path} is answered ${status}, with something else than Postcard’s file.`, PASS_EVERYTHING)
  }
  return ok('The web table is served.')
}

export function checkPublicUrl({ publicUrl }: ServerInfo, origin: string, isFront: boolean): Verdict {
  if (publicUrl === undefined) return TOO_OLD
  if (publicUrl !== null) return ok(`The server knows its address as ${publicUrl}.`)
  if (!isFront)
    return unchecked('PUBLIC_URL is not set, which is right only while nothing stands in front of the server.')
  return wrong(
    'PUBLIC_URL is not set. While the proxy or the network is down, clocks run on, and players can lose on time.',
    `Set POSTCARD_PUBLIC_URL=${origin}, and restart the server.`,
  )
}

export function checkLink(link: string, origin: string): Verdict {
  const named = new URL(link).origin
  if (named === origin) return ok(`Invite links lead to ${origin}.`)
  return wrong(
    `Invite links lead to ${named}, and not to ${origin}.`,
    `Set PUBLIC_URL to ${origin} (under postcard serve, POSTCARD_PUBLIC_URL). If players do use ${named}, check that instead.`,
  )
}
